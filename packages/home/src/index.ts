export type { Card, HoldView } from "./operations/hold-card.js";
export type { Input, Item, Operations, Output, RequestName, StreamName } from "./operations/table.js";
export type { HomeOptions } from "./options.js";
export { type CallAs, type Consent, openVyre, type Vyre } from "./vyre.js";
