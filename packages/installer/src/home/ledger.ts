import { mkdir } from "node:fs/promises";
import { VyreError, visible } from "@vyre/contract";
import { capabilities } from "@vyre/manifest";
import { type Harness, startOnly } from "../harness.js";
import type { Installed, InstallerOptions } from "../installer-type.js";
import { type Databases, openDatabases } from "./databases.js";
import { syncPath } from "./disk.js";
import { type Layout, layoutOf } from "./layout.js";
import { damagedLock, type Entry, type Lock, type Pin, readLock, type Step, writeLock } from "./lock.js";
import { openReleases, type Releases } from "./releases.js";

/** What the lock is to say of one module. With no entry, it is not installed. */
export interface Decision {
  entry?: Entry;
  step?: Step;
}

/** An open home: what is installed, and the parts that it is installed into. */
export interface Ledger extends InstallerOptions {
  paths: Layout;
  releases: Releases;
  databases: Databases;
  readonly lock: Lock;
  harness(): Promise<Harness>;
  now(): number;
  /** @throws `not_found` */
  entry(name: string): Entry;
  /** @throws `not_found` */
  installed(name: string): Installed;
  /** Decides a change. If it throws, nothing was decided. */
  commit(name: string, decision: Decision): Promise<void>;
}

function changed<Value>(map: ReadonlyMap<string, Value>, name: string, value: Value | undefined) {
  const copy = new Map(map);
  if (value) copy.set(name, value);
  else copy.delete(name);
  return copy;
}

/** A pin of format 1 does not list these, though its card did. */
function fillIn(pin: Pin, releases: Releases): void {
  const release = releases.get(pin.hash);
  if (!release) return;
  const { slots, commands, staysUp = release.keepsTimer || undefined } = capabilities(release.manifest);
  pin.capabilities = { slots, commands, staysUp, ...pin.capabilities };
}

async function firstLock({ lock: path }: Layout, releases: Releases): Promise<Lock> {
  // Taking a lost file for an empty one would sweep away every module's code.
  if (releases.names().length > 0) throw damagedLock(path, "is missing, though modules are installed");
  const lock: Lock = { modules: new Map(), unfinished: new Map() };
  await writeLock(path, lock);
  return lock;
}

export async function openLedger(options: InstallerOptions): Promise<Ledger> {
  const paths = layoutOf(options.home);
  await mkdir(paths.home, { recursive: true, mode: 0o700 });
  const found = await readLock(paths.lock);
  const releases = openReleases(options.db);
  let lock = found ?? (await firstLock(paths, releases));
  for (const entry of lock.modules.values()) for (const pin of [entry, entry.previous]) if (pin) fillIn(pin, releases);

  function entry(name: string): Entry {
    const pinned = lock.modules.get(name);
    if (pinned) return pinned;
    throw new VyreError("not_found", `there is no module ${visible(name)}. List them with: vyre module list`);
  }

  return {
    ...options,
    harness: options.harness ?? (async () => startOnly),
    now: options.now ?? Date.now,
    paths,
    releases,
    databases: openDatabases(options.db, paths, options.onError),
    get lock() {
      return lock;
    },
    entry,
    installed(name) {
      const { capabilities: _, previous, ...pin } = entry(name);
      const { manifest = { name, version: pin.version }, tools = [], watchers = [] } = releases.get(pin.hash) ?? {};
      const folders = { dir: paths.code(name, pin.hash), data: paths.data(name) };
      return { ...pin, name, manifest, ...folders, tools, watchers, ...(previous && { previous: previous.version }) };
    },
    async commit(name, { entry, step }) {
      const next = { modules: changed(lock.modules, name, entry), unfinished: changed(lock.unfinished, name, step) };
      await writeLock(paths.lock, next);
      lock = next;
      await syncPath(paths.home).catch((error) => options.onError?.(error));
    },
  };
}
