import { constant, startOf, type Value } from "./value.js";

/** Past this a string is only a prefix, so that `a + a` cannot double its way through memory. */
const MAX_TEXT = 2_048;

/** Joins the parts of a string, as far as they are known. */
export function joined(parts: (Value | undefined)[]): Value | undefined {
  let text = "";
  for (const part of parts) {
    text += part?.kind === "constant" ? String(part.value) : (startOf(part) ?? "");
    if (part?.kind !== "constant" || text.length > MAX_TEXT) return { kind: "prefix", text: text.slice(0, MAX_TEXT) };
  }
  return constant(text);
}

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "**": (left, right) => left ** right,
};

export function calculated(operator: string, left: Value | undefined, right: Value | undefined): Value | undefined {
  if (operator === "+" && (startOf(left) ?? startOf(right)) !== undefined) return joined([left, right]);
  const [a, b] = [left, right].map((side) => (side?.kind === "constant" ? side.value : undefined));
  const result = typeof a === "number" && typeof b === "number" ? OPERATORS[operator]?.(a, b) : undefined;
  return result === undefined ? undefined : constant(result);
}
