import type { Manifest, ToolRecord } from "@vyre/contract";
import { finding } from "@vyre/findings";
import { callAsAgent } from "./agents.js";
import { judgeDefinitions, type Sample } from "./definitions.js";
import { runExamples } from "./examples.js";
import { declaringRefused, judgeIntervals, judgeStart, start, stop } from "./lifecycle.js";
import { withPlans } from "./plans.js";
import { schemaOf } from "./schema-of.js";
import { openTrial, type Subject, type Trial } from "./trial.js";

/** How often `start` is tried again behind an undeclared tool or subscription. */
const MOST_RETRIES = 20;

/** What running a module showed, besides the findings. */
export interface Observed {
  /** Its tools, as `start` registered them, each outward one with its send plan. Empty when it did not start. */
  tools: ToolRecord[];
  /** `start` left a timer running, so the module must stay up. */
  keepsTimer: boolean;
}

/** An idle module is stopped and started again, so it must work as well over the data that it left. */
async function restart(trial: Trial, samples: Sample[]): Promise<void> {
  const { findings, data } = trial;
  const place = trial.placeOf();
  const failed = (reason: string, at = place) => finding("second-start-failed", { reason }, at);
  const [schema, tools] = [schemaOf(data), [...trial.registered]];

  const started = await start(trial);
  const refusals = trial.reportRefusals(place, failed);
  if ("code" in started) {
    if (started.code === "migration_changed") findings.push(finding("schema-changed", {}, place));
    else if (!refusals.includes(started.message)) findings.push(failed(started.message, trial.placeOfThrow(started)));
    return;
  }
  for (const tool of tools)
    if (!trial.registered.has(tool)) findings.push(failed(`it did not register ${tool}`, trial.placeOf(tool)));

  await runExamples(trial, samples, "after a restart, ");
  await stop(trial);
  if (schemaOf(data) !== schema) findings.push(finding("schema-changed", {}, place));
}

/** Takes a module through its life twice, adding to `subject.findings`. */
export async function runTrial(subject: Subject, manifest: Manifest, retries = MOST_RETRIES): Promise<Observed> {
  const trial = openTrial(subject, manifest);
  let wider: Manifest | undefined;
  try {
    const started = await start(trial);
    wider = retries > 0 ? declaringRefused(trial) : undefined;
    judgeStart(trial, started);
    if (!("code" in started)) {
      judgeIntervals(trial, started);
      const samples = judgeDefinitions(trial);
      const observed = { tools: trial.rig.tools(), keepsTimer: started.timers.length > 0 };
      await callAsAgent(trial, samples);
      const passed = await runExamples(trial, samples);
      await stop(trial);
      await restart(trial, passed);
      return { ...observed, tools: withPlans(trial, observed.tools) };
    }
  } finally {
    await trial.rig.close();
  }
  return wider ? runTrial(subject, wider, retries - 1) : { tools: [], keepsTimer: false };
}
