export type { Card, HoldView } from "@vyre/home";
export { defaultHome } from "@vyre/home/address";
export type { Change, Check, CommandOption, ModuleCommand } from "@vyre/home/serve";
export { startAtLogin, stopAtLogin } from "./login.js";
export type { Input, Item, Operations, Output, RequestName, StreamName } from "./operations.js";
export { type Client, type ClientOptions, createClient, type Status } from "./socket/client.js";
