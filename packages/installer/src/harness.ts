import { type ToolRecord, toFailure, VyreError } from "@vyre/contract";
import { type Finding, finding, formatLine } from "@vyre/findings";
import { createGate } from "@vyre/gate";
import { createHost, sandboxed } from "@vyre/host";
import { readManifest } from "@vyre/manifest";
import type { Wall } from "@vyre/sandbox";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import { removeTree } from "./home/disk.js";

/** What running a module showed. It is recorded, so that loading the module runs nothing. */
interface Observed {
  tools: ToolRecord[];
  keepsTimer: boolean;
}

/** Runs a module that the person has not agreed to: behind `wall`, and reaching nothing real. `@vyre/testing` is one. */
export interface Harness {
  /** Judges a copy that has passed the linter. */
  conform(dir: string, how: { wall: Wall; install: true }): Promise<Observed & { ok: boolean; findings: Finding[] }>;
  /** Starts and stops it over a throwaway copy of its data. @throws what `start` or `stop` threw. */
  startOnce(dir: string, how: { wall: Wall; data: string }): Promise<unknown>;
}

const offline = () => Promise.reject(new VyreError("unreachable", "there is no network until the module is installed"));

/** Starts a module in a host of its own, which lives in memory and has no key, no neighbour and no network. */
async function startOnce(dir: string, { wall, data }: { wall: Wall; data: string }): Promise<Observed> {
  const { manifest, findings } = readManifest(dir, { lenient: true });
  if (!manifest) throw new VyreError("invalid", findings.map(formatLine).join("\n"));
  const db = openDatabase(":memory:");
  const services = createServices({ state: db, activity: db });
  const parts = { gate: createGate({ db }), vault: openVault({ db, key: memoryKey() }), services };
  const host = createHost({ ...parts, edges: { transport: offline }, roles: manifest.roles ?? ["box"] });
  try {
    await host.load({ manifest: { ...manifest, requires: [] }, dir, data, launch: sandboxed({ wall, trusted: true }) });
    const { timers } = await host.wake(manifest.name);
    await host.sleep(manifest.name);
    const tools = host.tools().filter(({ module }) => module === manifest.name);
    return {
      tools: tools.map(({ name, description, input, output, examples }) => ({
        name,
        description,
        input,
        output,
        examples,
      })),
      keepsTimer: timers.length > 0,
    };
  } finally {
    await host.close();
    services.close();
    db.close();
  }
}

/** What an installer that is handed no harness does: it starts the module, and calls none of its tools. */
export const startOnly: Harness = {
  startOnce,
  async conform(dir, { wall }) {
    const data = `${dir}-data`;
    try {
      return { ok: true, findings: [], ...(await startOnce(dir, { wall, data })) };
    } catch (error) {
      const findings = [finding("start-threw", { reason: toFailure(error).message })];
      return { ok: false, findings, tools: [], keepsTimer: false };
    } finally {
      await removeTree(data);
    }
  },
};
