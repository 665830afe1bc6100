import { type Answer, type Caller, isRecord } from "@vyre/contract";
import { type Finding, finding } from "@vyre/findings";
import { toolEntries } from "@vyre/manifest";
import type { Fakes } from "../fakes/fakes.js";
import { raise, toResult } from "../fakes/vendors.js";
import { callerOf } from "../harness/caller.js";
import type { Sample } from "./definitions.js";
import { start } from "./lifecycle.js";
import { misfitSince } from "./plans.js";
import type { Trial } from "./trial.js";

/** After these the module is gone or stuck, and no fake is to blame. */
const FATAL = ["crashed", "timeout", "start_failed", "restarting"];
/** Any other code is an answer, when the module chose it and did not just let a door's error through. */
const FAILURES = [
  ...FATAL,
  "failed",
  "bad_input",
  "undeclared",
  "method_not_allowed",
  "migration_failed",
  "migration_changed",
];

/** An example's fakes are plain JSON, so each of its `tools` is that tool's answer. */
function fakesOf({ fakes }: Sample): Fakes {
  const { vault, fetch, ask, connections, tools } = isRecord(fakes) ? fakes : ({} as Record<string, unknown>);
  const answering = Object.entries(isRecord(tools) ? tools : {}).map(([name, answer]) => {
    const { data, error } = toResult(answer);
    return [name, { run: () => (error ? raise(error) : data) }];
  });
  return { vault, fetch, ask, connections, tools: Object.fromEntries(answering) } as Fakes;
}

/** Someone whose call enters the tool. Only Vyre's own modules reach `modules`, so nobody here does. */
function entitledCaller({ source }: Trial, tool: string): Caller | undefined {
  const reach = toolEntries(source.manifest).find(({ name }) => name === tool)?.reach;
  return reach === "modules" ? undefined : callerOf({ who: reach === "hook" ? "hook" : "person" });
}

function judge(
  trial: Trial,
  sample: Sample,
  { data, error, held }: Answer,
  when: string,
  onDefaults: boolean,
): Finding | undefined {
  const { name: tool } = sample.tool;
  const place = (error && trial.placeOfThrow(error)) ?? trial.placeOf(tool);
  const about = (reason: string) => ({ tool, index: sample.index, reason: when + reason });
  if (error?.message.startsWith(`the result of ${tool} `))
    return finding("result-not-json", about(error.message), place);
  if (error && FATAL.includes(error.code)) return finding("example-failed", about(error.message), place);

  const misfits = error || held ? [] : sample.fitsOutput(data);
  const fails = error ? FAILURES.includes(error.code) || trial.thrownAtIt.has(error.message) : misfits.length > 0;
  if (!fails) return undefined;
  const reason = error?.message ?? misfits.join("; ");
  if (onDefaults && trial.install) return finding("example-needs-fakes", about(reason), place);
  const found = finding(error ? "example-failed" : "result-not-output", about(reason), place);
  const hint = " It got a default fake answer: give the example fakes that answer as the real service does.";
  return onDefaults ? { ...found, fix: found.fix + hint } : found;
}

/** Runs each example, and gives those that passed. `when` goes before each reason. */
export async function runExamples(trial: Trial, samples: Sample[], when = ""): Promise<Sample[]> {
  const { rig, findings } = trial;
  const passed: Sample[] = [];
  for (const sample of samples) {
    const {
      tool: { name: tool },
      index,
    } = sample;
    const caller = entitledCaller(trial, tool);
    if (!caller) continue;

    rig.fake(fakesOf(sample));
    const defaults = rig.script.defaults;
    const { manifest } = trial.source;
    const settings = Object.fromEntries(
      manifest.settings?.map((entry) => [entry.key, rig.services.settings.get(entry)]) ?? [],
    );
    trial.runs.push({ tool, input: sample.input ?? {}, settings, writes: [] });
    const earlier = rig.gate.holds.list().holds.map(({ id }) => id);
    const answer = await rig.host.call(tool, sample.input, caller);
    const misfit = rig.host.planOf(tool) && misfitSince(trial, tool, earlier);
    if (misfit) findings.push(finding("write-not-planned", { tool, index, reason: misfit }, trial.placeOf(tool)));
    const found = judge(trial, sample, answer, when, rig.script.defaults > defaults);
    await rig.settle();
    rig.fake({});

    const place = trial.placeOf(tool);
    const refusals = trial.reportRefusals(place, (reason) =>
      finding("example-failed", { tool, index, reason: when + reason }, place),
    );
    if (found && !refusals.includes(answer.error?.message ?? "")) findings.push(found);
    if (!found && !misfit && refusals.length === 0) passed.push(sample);
    // A fresh copy, so that one crash is not charged to the examples after it.
    if (answer.error && FATAL.includes(answer.error.code)) {
      await start(trial);
      trial.refused.length = 0;
    }
  }
  return passed;
}
