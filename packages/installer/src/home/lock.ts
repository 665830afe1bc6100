import { readFile, rename, writeFile } from "node:fs/promises";
import { isRecord, VyreError, visible } from "@vyre/contract";
import type { Capabilities } from "@vyre/manifest";
import type { Grants } from "@vyre/mcp-driver";
import { decodeBuffer } from "encoding-sniffer";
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
export type Step = { do: "remove"; data: boolean } | { do: "restore"; snapshot: string; aside: string };

/** `modules.lock.json`. Replacing this file is the one moment at which a change happens. */
export interface Lock {
  modules: ReadonlyMap<string, Entry>;
  unfinished: ReadonlyMap<string, Step>;
}

type Check = (value: unknown) => boolean;

const is =
  (type: string): Check =>
  (value) =>
    typeof value === type;
const like =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const wrongKey = (value: unknown, shape: Record<string, Check>) =>
  Object.entries(shape).find(([key, check]) => !isRecord(value) || !check(value[key]))?.[0];
const fits =
  (...shapes: Record<string, Check>[]): Check =>
  (value) =>
    shapes.some((shape) => !wrongKey(value, shape));

export const isModuleName = like(/^[a-z][a-z0-9-]{1,40}$/);

// Names, hashes and snapshots become paths, so each has a pattern.
const isGrants = fits({
  ...Object.fromEntries(["args", "hosts", "reads"].map((key) => [key, listOf(is("string"))])),
  env: isRecord,
  keys: listOf(fits({ variable: is("string"), hosts: listOf(is("string")) })),
  folders: listOf(fits({ path: is("string"), write: is("boolean") })),
});
const PIN = {
  server: (value: unknown) => value === undefined || isGrants(value),
  version: is("string"),
  source: fits(
    { kind: like(/^(folder|tarball)$/), path: is("string") },
    { kind: like(/^(git|url)$/), url: is("string") },
    { kind: like(/^npm$/), spec: is("string") },
  ),
  hash: like(/^[0-9a-f]{64}$/),
  trusted: is("boolean"),
  installedAt: is("number"),
  capabilities: fits({
    ...Object.fromEntries(["tools", "credentials", "connections"].map((key) => [key, listOf(isRecord)])),
    ...Object.fromEntries(
      ["hosts", "calls", "subscriptions", "memory", "notices"].map((key) => [key, listOf(is("string"))]),
    ),
    dailyUsd: (value) => value === null || typeof value === "number",
  }),
};
const isPrevious = fits({ ...PIN, snapshot: like(OURS) });
const ENTRY = {
  ...PIN,
  enabled: is("boolean"),
  previous: (value: unknown) => value === undefined || isPrevious(value),
};
const isStep = fits(
  { do: like(/^remove$/), data: is("boolean") },
  { do: like(/^restore$/), snapshot: like(OURS), aside: like(/^\w[\w.+-]*$/) },
);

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
  const { format, modules, unfinished = {} } = isRecord(json) ? json : {};
  if (typeof format === "number" && format > FORMAT)
    throw new VyreError("newer_format", `${path} has format ${format}, and this Vyre reads ${FORMAT}. Update Vyre`);
  if ((format !== 1 && format !== FORMAT) || !isRecord(modules) || !isRecord(unfinished))
    throw damagedLock(path, "is not a lock file");
  for (const [name, entry] of Object.entries(modules)) {
    const key = isModuleName(name) ? wrongKey(entry, ENTRY) : "name";
    if (key) throw damagedLock(path, `has a wrong ${key} for ${name}`);
  }
  for (const [name, step] of Object.entries(unfinished))
    if (!isModuleName(name) || !isStep(step)) throw damagedLock(path, `has a wrong unfinished step for ${name}`);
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
