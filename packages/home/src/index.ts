export type { Card, HoldView } from "./operations/hold-card.js";
export type { Input, Item, Operations, Output, StreamName } from "./operations/table.js";
export type { HomeOptions } from "./options.js";
export { openVyre, type Vyre } from "./vyre.js";
