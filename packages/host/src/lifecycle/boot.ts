import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isRecord, type ToolRecord, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import { openDoor, writes } from "../doors/doors.js";
import type { Link } from "../links/link.js";
import type { ModuleSource } from "../options.js";
import type { Reply, Report } from "../protocol.js";
import type { Run } from "../tool.js";
import { type Allowance, createAllowance } from "./allowance.js";
import { openSession, type Session } from "./session.js";

/** One running copy of a module. */
export interface Copy extends Pick<Allowance, "earn"> {
  session: Session<Run>;
  /** Imports the entry file and calls `start`, each within its limit. */
  start(): Promise<Report>;
}

interface Hooks {
  onTool(record: ToolRecord): void;
  onEnded(reason: string): void;
}

const FLOODED = "it went past the limit on log lines, events and other records";

export const seconds = (ms: number): string => `${ms / 1000} s`;

/** A module's account of itself, which may be anything. */
export function toReport({ value, error }: Reply): Report {
  if (error) throw new VyreError(error.code, error.message);
  const { timers, listeners } = isRecord(value) ? value : {};
  return {
    timers: (Array.isArray(timers) ? timers : [])
      .filter(isRecord)
      .map(({ ms, repeats, stack }) => ({ ms: Number(ms), repeats: Boolean(repeats), stack: String(stack) })),
    listeners: Array.isArray(listeners) ? listeners.map(String) : [],
  };
}

/** A busy machine is not the module's fault. Gives back the time that it waits for a processor from now, up to `mostMs`. */
function refund({ starvedMs = () => 0 }: Link, mostMs: number): () => number {
  const before = starvedMs();
  let refunded = 0;
  return () => {
    const owed = Math.min(starvedMs() - before, mostMs) - refunded;
    refunded += owed;
    return owed;
  };
}

/** Launches a copy of a module and puts the doors at its other end. */
export async function boot(core: Core, source: ModuleSource, { onTool, onEnded }: Hooks): Promise<Copy> {
  const { name, version, main = "index.js" } = source.manifest;
  const { loadMs, startMs } = core.timing;
  const allowance = createAllowance();
  const registered = new Set<string>();
  mkdirSync(source.data, { recursive: true, mode: 0o700 });
  const data = realpathSync(source.data);

  function register(record: ToolRecord): void {
    if (registered.has(record.name)) {
      throw new VyreError("bad_input", `${record.name} is registered twice. Call ctx.tool once for each tool`);
    }
    registered.add(record.name);
    onTool(record);
  }

  const session: Session<Run> = await openSession<Run>(
    source.launch,
    { name, version, dir: source.dir, data },
    {
      open(knock, run, blocking) {
        if (writes(knock) && !allowance.take()) {
          session.end(FLOODED);
          throw new VyreError("limit", FLOODED);
        }
        return openDoor({ core, source, run, register }, knock, blocking);
      },
      output(line, stream) {
        if (allowance.take())
          core.services.logs.write(name, stream === "stderr" ? "warn" : "info", core.vault.scrub(line));
        else session.end(FLOODED);
      },
      failure: (thrown) => core.vault.scrub(toFailure(thrown)),
      ended: onEnded,
    },
  );

  async function start(): Promise<Report> {
    const entry = pathToFileURL(join(session.link.dir, main)).href;
    const slowLoad = { ms: loadMs, late: `${main} did not load within ${seconds(loadMs)}` };
    toReport(await session.request({ do: "load", name, version, entry, data }, slowLoad));
    const late = `start did not return within ${seconds(startMs)}`;
    return toReport(
      await session.request({ do: "start" }, { ms: startMs, late, moreMs: refund(session.link, loadMs) }),
    );
  }

  return { session, start, earn: allowance.earn };
}
