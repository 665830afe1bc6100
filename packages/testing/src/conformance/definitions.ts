import { isRecord, type ToolRecord } from "@vyre/contract";
import { type Finding, finding } from "@vyre/findings";
import { toolEntries, toolSchemaFindings, wordingFindings } from "@vyre/manifest";
import { compileSchema, schemaProblems, type Validate } from "@vyre/schema";
import type { Trial } from "./trial.js";

/** An example whose input fits its tool. */
export interface Sample {
  tool: ToolRecord;
  index: number;
  input: unknown;
  fakes: unknown;
  fitsOutput: Validate;
}

const EXAMPLE_SHAPE = "an example is { input: {...} }";

const validator = (schema: unknown, root: string): Validate | undefined =>
  schema === undefined || schemaProblems(schema).length > 0 ? undefined : compileSchema(schema, { root });

/** The linter has read the words that are written out. These are for the ones that code puts together. */
function wording({ source, placeOf, findings }: Trial, { name, description, examples }: ToolRecord): Finding[] {
  const place = placeOf(name);
  const inputs = examples.map((example) => example?.input);
  return [
    ...wordingFindings(description, { where: `${name} description`, place }),
    ...wordingFindings(inputs, { where: `${name} examples`, exampleOf: source.manifest, place }),
  ].filter(({ code }) => !findings.some((known) => known.code === code && known.message.includes(name)));
}

function samplesOf({ placeOf, findings }: Trial, tool: ToolRecord): Sample[] {
  const fitsInput = validator(tool.input, "input");
  if (!fitsInput) return [];
  const fitsOutput = validator(tool.output, "result") ?? (() => []);
  return tool.examples.flatMap((example, index) => {
    const problems = isRecord(example) ? fitsInput(example.input ?? {}) : [EXAMPLE_SHAPE];
    if (problems.length === 0) return { tool, index, input: example.input, fakes: example.fakes, fitsOutput };
    const isBare = isRecord(example) && example.input === undefined;
    const reason = [...problems, ...(isBare ? [EXAMPLE_SHAPE] : [])].join("; ");
    findings.push(finding("example-invalid", { tool: tool.name, index, reason }, placeOf(tool.name)));
    return [];
  });
}

/** Compares what was registered with what is declared, and gives the examples that can be run. */
export function judgeDefinitions(trial: Trial): Sample[] {
  const { rig, source, placeOf, findings, registered } = trial;
  for (const { name: tool } of toolEntries(source.manifest))
    if (!registered.has(tool)) findings.push(finding("unregistered-tool", { tool }, placeOf(tool)));

  source.manifest.does?.schedules?.forEach(({ tool, input = {} }, index) => {
    const problems = validator(rig.host.tool(tool)?.input, "input")?.(input) ?? [];
    if (problems.length > 0)
      findings.push(
        finding("bad-schedule", { where: `does.schedules[${index}]`, reason: problems.join("; ") }, placeOf(tool)),
      );
  });

  return rig.tools().flatMap((tool) => {
    findings.push(...toolSchemaFindings(tool, placeOf(tool.name)), ...wording(trial, tool));
    if (tool.examples.length === 0) findings.push(finding("no-examples", { tool: tool.name }, placeOf(tool.name)));
    return samplesOf(trial, tool);
  });
}
