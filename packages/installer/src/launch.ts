import { isDeepStrictEqual } from "node:util";
import { VyreError } from "@vyre/contract";
import { type ModuleSource, sandboxed } from "@vyre/host";
import { widened } from "@vyre/manifest";
import type { Offer } from "@vyre/mcp-driver";
import type { Wall } from "@vyre/sandbox";
import type { Ledger } from "./home/ledger.js";
import { noteOffer, offersOf } from "./servers/offers.js";
import { wayOf } from "./servers/way.js";
import { treeCheck } from "./tree/hash.js";
import { watchingData } from "./watch-data.js";

const NO_WALL: Wall = { kind: "none", reason: "the module is trusted" };

function noWall({ reason = "none was found", fix = "See: vyre doctor" }: Wall, name: string): VyreError {
  const otherwise = `Or, only if you would run ${name} as any other program, add or update it with --trusted`;
  return new VyreError(
    "no_wall",
    `there is no wall to run it behind: ${reason}. ${fix.replace(/\.$/, "")}. ${otherwise}`,
  );
}

/** A trial may come before the person's consent, so even a trusted module has it behind the wall where there is one. */
export function wallForTrial(wall: Wall, name: string, trusted: boolean): Wall {
  if (wall.kind === "none" && !trusted) throw noWall(wall, name);
  return wall;
}

const reinstall = (name: string): string => `Put it right with: vyre module update ${name}`;

function matchesLock(ledger: Ledger, name: string): boolean {
  const { hash, capabilities, server } = ledger.entry(name);
  const release = ledger.releases.get(hash);
  const isSameServer = isDeepStrictEqual(server, release?.server?.grants);
  return release?.manifest.name === name && widened(capabilities, release.manifest).length === 0 && isSameServer;
}

function blockOf(ledger: Ledger, name: string, wall: Wall): ModuleSource["blocked"] {
  const { enabled, trusted, hash } = ledger.entry(name);
  if (!enabled) return { state: "off", reason: `it is turned off. Turn it on with: vyre module enable ${name}` };
  if (ledger.lock.unfinished.has(name))
    return { state: "invalid", reason: `its data is not restored yet. Try again with: vyre module enable ${name}` };
  if (!matchesLock(ledger, name))
    return { state: "invalid", reason: `its record does not match modules.lock.json. ${reinstall(name)}` };
  const runsHere = ledger.releases.get(hash)?.server?.url === undefined;
  return runsHere && wall.kind === "none" && !trusted
    ? { state: "off", reason: noWall(wall, name).message }
    : undefined;
}

/** Whether an installed module's files and record are still what was installed. */
export async function isSound(ledger: Ledger, name: string): Promise<boolean> {
  const { dir, hash } = ledger.installed(name);
  return matchesLock(ledger, name) && treeCheck(dir, hash)();
}

/** A check remembers the files that it has read. A server has thousands, so it outlives turning one off and on. */
const checks = new WeakMap<object, () => Promise<boolean>>();

function checkOf(release: object, dir: string, hash: string): () => Promise<boolean> {
  const check = checks.get(release) ?? treeCheck(dir, hash);
  checks.set(release, check);
  return check;
}

/** An installed module as the host takes it. Its files are held to their hash before each start. */
export function sourceOf(ledger: Ledger, name: string, wall: Wall): ModuleSource {
  const { manifest, dir, data, hash, tools, trusted } = ledger.installed(name);
  const release = ledger.releases.get(hash);
  const { server, keepsTimer } = release ?? {};
  const isIntact = checkOf(release ?? {}, dir, hash);
  ledger.databases.note(name);
  return {
    // The host lists a module under its manifest's name, which must not be another's even if the lock was edited.
    manifest: { ...manifest, name },
    dir,
    data,
    hash,
    tools,
    keepsTimer,
    withheld: offersOf(ledger, name).tools.map((tool) => `${name}.${tool}`),
    actsUnseen: server?.url !== undefined || server?.grants.folders.some(({ write }) => write),
    blocked: blockOf(ledger, name, wall),
    async launch(module, host) {
      if (!(await isIntact()))
        throw new VyreError("invalid", `its files have changed since it was installed. ${reinstall(name)}`);
      const behind = trusted ? NO_WALL : wall;
      if (!server) return watchingData(ledger.databases, name, sandboxed({ wall: behind, trusted }))(module, host);
      const { localDriver, remoteDriver } = await import("@vyre/mcp-driver");
      const onOffer = (offer: Offer) => noteOffer(ledger, hash, offer);
      const driver =
        server.url === undefined
          ? localDriver(server, behind, onOffer)
          : remoteDriver(server, wayOf(ledger, name), onOffer);
      return driver(module, host);
    },
  };
}
