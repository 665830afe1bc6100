export type { Change } from "./changes.js";
export { defaultHome } from "./folder/place.js";
export type { Command as ModuleCommand, CommandOption } from "./operations/command-line.js";
export type { Check } from "./operations/doctor.js";
export type { Card, HoldView } from "./operations/hold-card.js";
export type { Input, Item, Operations, Output, RequestName, StreamName } from "./operations/table.js";
export { type Client, type ClientOptions, createClient, type Status } from "./served/socket/client.js";
