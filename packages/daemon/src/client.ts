export type { Card, HoldView } from "@vyre/home";
export { defaultHome } from "@vyre/home/address";
export type { Change, ModuleCommand } from "@vyre/home/serve";
export { startAtLogin, stopAtLogin } from "./login.js";
export type { Input, Item, Operations, Output, RequestName } from "./operations.js";
export { type Client, createClient } from "./socket/client.js";
