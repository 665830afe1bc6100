import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isRecord, VyreError } from "@vyre/contract";
import type { Driver } from "../driver.js";
import type { Reply, Report } from "../protocol.js";
import { seconds, within } from "../real-time.js";
import type { Launcher, Link } from "./link.js";
import { openSession } from "./session.js";

/** A module's account of itself, which may be anything. */
function toReport({ value, error }: Reply): Report {
  if (error) throw new VyreError(error.code, error.message);
  const { timers, listeners } = isRecord(value) ? value : {};
  return {
    timers: (Array.isArray(timers) ? timers : [])
      .filter(isRecord)
      .map(({ ms, repeats, stack }) => ({ ms: Number(ms), repeats: Boolean(repeats), stack: String(stack) })),
    listeners: Array.isArray(listeners) ? listeners.map(String) : [],
  };
}

/** A busy machine is not the module's fault. Gives back the time that it loses to one from now, up to `mostMs`. */
function refund({ starvedMs = () => 0 }: Link, mostMs: number): () => number {
  const before = starvedMs();
  let refunded = 0;
  return () => {
    const owed = Math.min(starvedMs() - before, mostMs) - refunded;
    refunded += owed;
    return owed;
  };
}

/** The driver of modules that export `start(ctx)`. `launch` decides where their runtime lives. */
export function ctxDriver(launch: Launcher): Driver {
  return async ({ manifest: { name, version, main = "index.js" }, dir, data }, host) => {
    const session = await openSession(name, (end) => launch({ name, version, dir, data }, end), host);
    const { link, request } = session;
    const { loadMs, startMs } = host.timing;
    return {
      get pid() {
        return link.pid;
      },
      get busy() {
        return session.busy;
      },
      dir: link.dir,
      exited: link.exited,
      async start() {
        const entry = pathToFileURL(join(link.dir, main)).href;
        const hasDependencies = existsSync(join(dir, "node_modules"));
        const loading = {
          ms: loadMs,
          late: `${main} did not load within ${seconds(loadMs)}`,
          moreMs: refund(link, 3 * loadMs),
        };
        toReport(
          await within(loading, ({ signal }) =>
            request({ do: "load", name, version, entry, data, hasDependencies }, signal),
          ),
        );
        const late = `start did not return within ${seconds(startMs)}`;
        const starting = { ms: startMs, late, moreMs: refund(link, 3 * loadMs) };
        return toReport(await within(starting, ({ signal }) => request({ do: "start" }, signal)));
      },
      async call(tool, input, meta, run) {
        const { value = null, error } = await request({ do: "run", tool, input, meta, causedBy: run.causedBy }, run);
        return error ? { error } : { data: value };
      },
      stop: (signal) => request({ do: "stop" }, signal).then(toReport),
      kill: session.end,
      report: (signal) => request({ do: "report" }, signal).then(toReport),
      deliver: (event, signal) => request({ do: "deliver", event }, signal),
      setting: (key, value) => link.send({ do: "setting", key, value }),
    };
  };
}
