import { readFile, rename, writeFile } from "node:fs/promises";
import { VyreError, visible } from "@vyre/contract";
import type { Capabilities } from "@vyre/manifest";
import type { Grants } from "@vyre/mcp-driver";
import { decodeBuffer } from "encoding-sniffer";
import * as Type from "typebox";
import { Check, Errors } from "typebox/schema";
import type { Source } from "../installer-type.js";
import { ifMissing, syncPath } from "./disk.js";
import { OURS } from "./layout.js";

/** 2 added sources that a reader of 1 would take for damage. A file of format 1 is read as it is. */
const FORMAT = 2;

/** One version, as the person agreed to it. */
export interface Pin {
  version: string;
  source: Source;
  hash: string;
  trusted: boolean;
  installedAt: number;
  capabilities: Capabilities;
  /** For an MCP server: what the person gave it. */
  server?: Grants;
}

export interface Entry extends Pin {
  enabled: boolean;
  /** The version before the last update, and the copy of the data from then. */
  previous?: Pin & { snapshot: string };
}

/** The rest of a change that the lock has already decided. Doing it twice is harmless. */
export type Step = Type.Static<typeof STEP>;

/** `modules.lock.json`. Replacing this file is the one moment at which a change happens. */
export interface Lock {
  modules: ReadonlyMap<string, Entry>;
  unfinished: ReadonlyMap<string, Step>;
}

const MODULE_NAME = /^[a-z][a-z0-9-]{1,40}$/;

export const isModuleName = (name: string): boolean => MODULE_NAME.test(name);

const [TEXT, FLAG] = [Type.String(), Type.Boolean()];
const [TEXTS, RECORDS] = [Type.Array(TEXT), Type.Array(Type.Object({}))];
const like = ({ source }: RegExp) => Type.String({ pattern: source });
const byModule = (value: Type.TSchema) =>
  Type.Object({}, { propertyNames: like(MODULE_NAME), additionalProperties: value });

// Names, hashes and snapshots become paths, so each has a pattern.
const PIN = {
  version: TEXT,
  source: Type.Union([
    Type.Object({ kind: Type.Enum(["folder", "tarball"]), path: TEXT }),
    Type.Object({ kind: Type.Enum(["git", "url"]), url: TEXT }),
    Type.Object({ kind: Type.Literal("npm"), spec: TEXT }),
  ]),
  hash: like(/^[0-9a-f]{64}$/),
  trusted: FLAG,
  installedAt: Type.Number(),
  capabilities: Type.Object({
    ...{ tools: RECORDS, credentials: RECORDS, connections: RECORDS, schedules: Type.Optional(RECORDS) },
    ...{ hosts: TEXTS, calls: TEXTS, subscriptions: TEXTS, memory: TEXTS, notices: TEXTS },
    dailyUsd: Type.Union([Type.Number(), Type.Null()]),
  }),
  server: Type.Optional(
    Type.Object({
      ...{ args: TEXTS, hosts: TEXTS, reads: TEXTS, env: Type.Object({}) },
      keys: Type.Array(Type.Object({ variable: TEXT, hosts: TEXTS })),
      folders: Type.Array(Type.Object({ path: TEXT, write: FLAG })),
    }),
  ),
};
const previous = Type.Optional(Type.Object({ ...PIN, snapshot: like(OURS) }));
const STEP = Type.Union([
  Type.Object({ do: Type.Literal("remove"), data: FLAG }),
  Type.Object({ do: Type.Literal("restore"), snapshot: like(OURS), aside: like(/^\w[\w.+-]*$/) }),
]);
const LOCK = Type.Object({
  format: Type.Enum([1, FORMAT]),
  modules: byModule(Type.Object({ ...PIN, enabled: FLAG, previous })),
  unfinished: Type.Optional(byModule(STEP)),
});

export function damagedLock(path: string, problem: string): VyreError {
  const fix = `Restore it from a backup, or put {"format": 1, "modules": {}} in it and add the modules again: their data stays`;
  return new VyreError("damaged", `${path} ${visible(problem)}. ${fix}`);
}

export async function readLock(path: string): Promise<Lock | undefined> {
  const bytes = await readFile(path).catch(ifMissing);
  if (!bytes) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" }));
  } catch (error) {
    throw damagedLock(path, `is not JSON (${(error as Error).message})`);
  }
  const { format, modules, unfinished = {} } = Object(json);
  if (typeof format === "number" && format > FORMAT)
    throw new VyreError("newer_format", `${path} has format ${format}, and this Vyre reads ${FORMAT}. Update Vyre`);
  if (!Check(LOCK, json)) throw damagedLock(path, `is wrong at ${Errors(LOCK, json)[1][0]?.instancePath || "its top"}`);
  return { modules: new Map(Object.entries(modules)), unfinished: new Map(Object.entries(unfinished)) } as Lock;
}

/** Replaces the file in one step, or throws and leaves it. Sync its folder afterwards. */
export async function writeLock(path: string, { modules, unfinished }: Lock): Promise<void> {
  const json = {
    format: FORMAT,
    modules: Object.fromEntries([...modules].sort(([a], [b]) => (a < b ? -1 : 1))),
    ...(unfinished.size > 0 && { unfinished: Object.fromEntries(unfinished) }),
  };
  const draft = `${path}.partial`;
  await writeFile(draft, `${JSON.stringify(json, null, 2)}\n`, { mode: 0o600 });
  await syncPath(draft);
  await rename(draft, path);
}
