import { presence } from "../presence/operations.js";
import { deck } from "../served/deck/operations.js";
import { activity } from "./activity.js";
import { asks } from "./asks.js";
import { calls } from "./calls.js";
import { commands } from "./commands.js";
import { connections } from "./connections.js";
import { daemon } from "./daemon.js";
import { doctor } from "./doctor.js";
import { entrances } from "./entrances.js";
import { gate } from "./gate.js";
import { hosts } from "./hosts.js";
import { model } from "./model.js";
import { modules } from "./modules.js";
import type { Operation } from "./operation.js";
import { settings } from "./settings.js";
import { slots } from "./slots.js";
import { streams } from "./streams.js";
import { vault } from "./vault.js";
import { watchers } from "./watchers.js";

/** Everything that the person can do, from the CLI and the Deck alike. No agent reaches any of it. */
export const OPERATIONS = {
  ...activity,
  ...asks,
  ...calls,
  ...commands,
  ...connections,
  ...daemon,
  ...deck,
  ...doctor,
  ...entrances,
  ...gate,
  ...hosts,
  ...model,
  ...modules,
  ...presence,
  ...settings,
  ...slots,
  ...streams,
  ...vault,
  ...watchers,
};

type Table = typeof OPERATIONS;

/** The input and output of each operation, by name. */
export type Operations = {
  [Name in keyof Table]: Table[Name] extends Operation<infer In, infer Out>
    ? { input: In; output: Awaited<Out> }
    : never;
};

/** The operations that answer with a stream. */
export type StreamName = keyof typeof streams;
/** The operations that answer once. */
export type RequestName = Exclude<keyof Table, StreamName>;

/** What an operation takes. */
export type Input<Name extends keyof Operations> = Operations[Name]["input"];
/** What an operation answers. */
export type Output<Name extends RequestName> = Operations[Name]["output"];
/** What a stream yields. */
export type Item<Name extends StreamName> = Operations[Name]["output"] extends AsyncIterable<infer T> ? T : never;
