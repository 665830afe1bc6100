export { type Grant, renew } from "./grant.js";
export { catchRedirect, type Redirect } from "./redirect.js";
export { beginSignIn } from "./sign-in.js";
