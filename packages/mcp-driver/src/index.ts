export { type Connection, createConnection } from "./connection/connection.js";
export type { CommandVendor, ConnectionOptions, HttpVendor, WalledVendor } from "./connection/options.js";
export type { Offer } from "./forward.js";
export { localDriver } from "./local/driver.js";
export { tryServer } from "./local/trial.js";
export { remoteDriver, signInTo, surveyRemote, type Way } from "./remote/driver.js";
export type { Grant, SignIn, SignInOptions } from "./remote/sign-in.js";
export { type Grants, manifestOf, recordsOf, type Server } from "./server.js";
