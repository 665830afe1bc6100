import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { toFailure, VyreError, visible } from "@vyre/contract";
import { checkModule } from "@vyre/lint";
import { buildIfStale, saves } from "@vyre/module-sdk/kit";
import { reportFailure } from "../../frame/failure.js";
import type { Output, Session } from "../../frame/session.js";
import { checkOutput } from "../../terminal/findings.js";
import { logLine } from "../../terminal/modules.js";
import { moment } from "../../terminal/words.js";
import { install, update } from "./install.js";

interface Given {
  yes?: boolean;
  trusted?: boolean;
}

/** Builds the author's own TypeScript, if it has changed. */
export async function build(dir: string, signal?: AbortSignal): Promise<void> {
  const { failure } = await buildIfStale(dir, { signal });
  if (failure) throw new VyreError("build_failed", failure);
}

/** Makes the folder the installed module. With a problem in it, the last good copy runs on. */
async function reload(session: Session, source: string, given: Given): Promise<Output & { module?: string }> {
  const { ok, findings, manifest } = checkModule(source);
  if (!ok || !manifest) return checkOutput(session, source, findings);
  const { name: module, version } = manifest;
  const { modules } = await session.request("module.list", {});
  if (modules.some(({ name }) => name === module)) await update(session, { name: module, source, ...given });
  else await install(session, { source, ...given });
  const { state, reason } = (await session.request("module.show", { name: module })).module;
  const loaded = `${session.paint.quiet(moment(Date.now()))}  ${session.paint.good("loaded")}`;
  const text = `${loaded} ${visible(`${module} ${version}${reason ? `, but it is ${state}: ${reason}` : ""}`)}`;
  return { module, json: { module, version, state }, text };
}

async function showLogs(session: Session, module: string, since: number, signal: AbortSignal): Promise<void> {
  for await (const entry of (await session.daemon()).follow("logs.follow", { module }, signal)) {
    if (entry.at >= since) session.print({ json: entry, text: logLine(session, entry) });
  }
}

/** Reloads a module after each save, and prints what it logs, until Ctrl-C. */
export async function dev(session: Session, folder: string, given: Given): Promise<void> {
  const dir = resolve(folder);
  // Asked first, so that a mistyped path is not watched whole.
  if (!existsSync(join(dir, "module.json"))) return session.print(checkOutput(session, dir, checkModule(dir).findings));
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
  const report = (error: unknown): void => {
    if (toFailure(error).code === "interrupted") stop.abort();
    else if (!stop.signal.aborted) reportFailure(session, error);
  };
  const followed = new Set<string>();
  session.note(session.paint.quiet(visible(`Watching ${dir}. Ctrl-C stops, and leaves the module installed.`)));
  for await (const _ of saves(dir, stop.signal)) {
    const since = Date.now();
    try {
      await build(dir, stop.signal);
      const { module, json, text } = await reload(session, dir, given);
      session.print({ json, text });
      if (!module || followed.has(module)) continue;
      followed.add(module);
      // A restart of the daemon ends the stream. The next save opens another.
      void showLogs(session, module, since, stop.signal)
        .catch(report)
        .finally(() => followed.delete(module));
    } catch (error) {
      report(error);
    }
  }
}
