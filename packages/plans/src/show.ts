import { isRecord, type Json, type SendStep } from "@vyre/contract";
import { fillAddress } from "./address.js";
import { isEqual, pathTo, toJson } from "./compare.js";
import { type Expected, fieldOf, fill, Open, placeholdersIn, type Scope } from "./placeholders.js";
import { isFields } from "./write.js";

/** One step as it will leave. `open` says, a sentence each, what the plan leaves undecided. */
export type FilledStep = (
  | { method: string; url: string; query: Record<string, Json>; body?: Json }
  | { connection: string; tool: string; input: Json }
) & { open: string[] };

const inWords = (name: string): string => {
  if (name === "uuid") return "{uuid} is any UUID";
  if (name === "now") return "{now} is the time of sending";
  const [root, step] = name.split(".");
  return root === "answer" ? `{${name}} comes from the answer to step ${Number(step) + 1}` : `{${name}} has no value`;
};

function openIn(expected: Expected, path: string, input: unknown): string[] {
  if (expected instanceof Open) {
    const names = expected.parts.filter((_, index) => index % 2);
    return names.map((name) => (name === "any" ? `The module chooses ${path}` : inWords(name)));
  }
  if (!Array.isArray(expected) && !isFields(expected)) return [];
  return Object.entries(expected).flatMap(([key, inner]) => {
    const [place, field] = [pathTo(path, key, Array.isArray(expected)), fieldOf(input, key) as Json | undefined];
    const swaps = !Array.isArray(expected) && field !== undefined && !isEqual(inner, field, path.startsWith("query"));
    return [...(swaps ? [`${place} may be the input's ${key} instead`] : []), ...openIn(inner, place, input)];
  });
}

/** A plan with one call's values in it, from the same code that will compare the requests. */
export function fillPlan(steps: readonly SendStep[], { input, settings }: Scope): FilledStep[] {
  const scope = { input, settings };
  const used = new Set(placeholdersIn(steps).map((name) => name.split(".", 2).join(".")));
  const spare = Object.keys(isRecord(input) ? input : {}).filter((key) => !used.has(`input.${key}`));
  const extra = spare.length > 0 ? [`It may also carry the input's ${spare.join(", ")}`] : [];

  return steps.map((step) => {
    if ("connection" in step) {
      const filled = fill(step.input ?? {}, scope);
      return { ...step, input: toJson(filled), open: [...new Set(openIn(filled, "input", input)), ...extra] };
    }
    const [{ text, query, hasLooseSlash }, body] = [fillAddress(step.url, scope), fill(step.body, scope)];
    const inPath = placeholdersIn(text).map(inWords);
    if (hasLooseSlash) inPath.push("A slash within a value of the path may be sent as %2F");
    return {
      method: step.method.toUpperCase(),
      url: text,
      query: toJson(query) as Record<string, Json>,
      ...(body !== undefined && { body: toJson(body) }),
      open: [...new Set([...inPath, ...openIn(query, "query", input), ...openIn(body, "body", input), ...extra])],
    };
  });
}

/** One step on one line, with its placeholders, as an install card shows it. */
export function describeStep(step: SendStep): string {
  const [head, body] =
    "url" in step
      ? [`${step.method.toUpperCase()} ${step.url}`, step.body]
      : [`${step.connection} ${step.tool}`, step.input];
  const chosen = placeholdersIn(step).includes("any") ? " (the module chooses each {any})" : "";
  return `${head}${body === undefined ? "" : ` ${JSON.stringify(body)}`}${chosen}`;
}
