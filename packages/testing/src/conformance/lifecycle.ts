import { type Failure, LIMITS, type Manifest, toFailure } from "@vyre/contract";
import { finding } from "@vyre/findings";
import type { Report } from "@vyre/host";
import type { Trial } from "./trial.js";

/** Starts a fresh copy of the module. Gives what it has going, or why it did not start. */
export async function start({ rig, source, registered }: Trial): Promise<Report | Failure> {
  registered.clear();
  try {
    await rig.host.load(source);
    const report = await rig.host.wake(source.manifest.name);
    await rig.settle();
    return report;
  } catch (thrown) {
    return toFailure((thrown as Error).cause ?? thrown);
  }
}

/**
 * A manifest that also declares the tools and subscriptions for which `start` was refused, if there were any.
 * Starting again under it shows the problems that lie behind them.
 */
export function declaringRefused({ source: { manifest }, refused }: Trial): Manifest | undefined {
  const undeclared = (door: string, key: string): string[] =>
    refused
      .filter(({ use, failure }) => use.door === door && failure.code === "undeclared")
      .map(({ use }) => String(use.args[key]));
  const [tools, patterns] = [undeclared("tool", "name"), undeclared("events.on", "pattern")];
  if (tools.length + patterns.length === 0) return undefined;
  return {
    ...manifest,
    does: { ...manifest.does, tools: [...(manifest.does?.tools ?? []), ...tools.map((name) => ({ name }))] },
    watches: { ...manifest.watches, on: [...(manifest.watches?.on ?? []), ...patterns] },
  };
}

/** Reports how the first start went. */
export function judgeStart(trial: Trial, started: Report | Failure): void {
  const place = trial.placeOf();
  const refusals = trial.reportRefusals(place, (reason) => finding("start-threw", { reason }, place));
  if (!("code" in started) || refusals.includes(started.message)) return;
  trial.findings.push(
    started.code === "timeout" && started.message.startsWith("start ")
      ? finding("start-too-slow", {}, place)
      : finding("start-threw", { reason: started.message }, trial.placeOfThrow(started) ?? place),
  );
}

export function judgeIntervals(trial: Trial, { timers }: Report): void {
  for (const { ms, repeats, stack } of timers) {
    if (repeats && ms < LIMITS.intervalMs)
      trial.findings.push(finding("fast-interval", { ms }, trial.placeIn(stack) ?? trial.placeOf()));
  }
}

/** Stops the module, and reports what it leaves running. */
export async function stop(trial: Trial): Promise<void> {
  const { rig, source, findings } = trial;
  const place = trial.placeOf();
  const failed = (reason: string, at = place) => finding("stop-threw", { reason }, at);
  const running = await rig.host.wake(source.manifest.name).catch(() => undefined);
  if (running) judgeIntervals(trial, running);

  const left = await rig.host.sleep(source.manifest.name).catch(toFailure);
  const refusals = trial.reportRefusals(place, failed);
  if (!left) return;
  if ("code" in left) {
    if (left.code === "timeout") findings.push(finding("stop-too-slow", {}, place));
    else if (!refusals.includes(left.message)) findings.push(failed(left.message, trial.placeOfThrow(left)));
    return;
  }
  for (const { ms, repeats, stack } of left.timers) {
    const what = `a ${ms} ms ${repeats ? "interval" : "timeout"}`;
    findings.push(finding("timer-after-stop", { what }, trial.placeIn(stack) ?? place));
  }
  for (const pattern of left.listeners) findings.push(finding("listener-after-stop", { pattern }, place));
}
