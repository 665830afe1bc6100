import { stripVTControlCharacters } from "node:util";
import { VyreError, visible } from "@vyre/contract";
import { formatLine } from "@vyre/findings";
import { type ModuleTestOptions, type ModuleTestResult, runModuleTests, watchModuleTests } from "@vyre/module-sdk/kit";
import { describeStep } from "@vyre/plans";
import type { Output, Session } from "../../frame/session.js";
import { frames, verdict } from "../../terminal/findings.js";
import { counted, moment } from "../../terminal/words.js";

/** Prints conformance and the tests' own output as they come. */
function live(session: Session, dir: string) {
  let partial = "";
  return {
    onConformance({ findings, tools }) {
      const plans = tools.flatMap(({ name, sends = [] }) =>
        sends.map((step) => visible(`${name} sends ${describeStep(step)}`)),
      );
      session.say([frames(session, dir, findings), plans, `Conformance ${verdict(session, findings)}`, ""]);
    },
    onOutput(text) {
      const lines = (partial + text).split(/\r?\n/);
      partial = lines.pop() ?? "";
      session.say(lines.map((line) => visible(stripVTControlCharacters(line).replaceAll("\t", "  "))));
    },
  } satisfies ModuleTestOptions;
}

function outputOf({ paint }: Session, result: ModuleTestResult): Output {
  const { ok, failures, warnings, findings, tests } = result;
  const framed = new Set(findings.map(formatLine));
  const others = (lines: string[], label: string) =>
    lines.flatMap((line) => (framed.has(line) ? [] : `${label}: ${visible(line)}`));
  const passed = `${counted(tests.pass, "test")} passed`;
  return {
    ok,
    json: result,
    text: [
      tests.pass + tests.fail > 0 && "",
      others(warnings, paint.warn("warning")),
      others(failures, paint.bad("failure")),
      ok
        ? `${paint.good("ok")}: it conforms, and ${passed}`
        : `${paint.bad("failed")}: ${counted(failures.length, "failure")}, ${passed}`,
    ],
  };
}

/** One run, or with `watch` a run after each save until Ctrl-C. */
export async function testRun(session: Session, dir: string, watch = false): Promise<void> {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
  const options = { ...live(session, dir), signal: stop.signal };
  const { quiet } = session.paint;
  if (!watch) {
    if (session.canAsk) session.note(quiet("Running the module in the sandbox"));
    const result = await runModuleTests(dir, options);
    if (stop.signal.aborted) throw new VyreError("interrupted", "stopped before the tests were done");
    return session.print(outputOf(session, result));
  }
  await watchModuleTests(dir, {
    ...options,
    onStart: () => session.say(quiet(`${moment(Date.now())}  running`)),
    onResult(result) {
      session.print({ ...outputOf(session, result), ok: true });
      session.say([quiet("Waiting for a save. Ctrl-C stops."), ""]);
    },
  });
}
