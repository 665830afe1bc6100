export { type Client, type Grant, renew } from "./grant.js";
export { catchRedirect, type Redirect } from "./redirect.js";
export { beginSignIn, type Provider, type SignIn } from "./sign-in.js";
