import type { JsonSchema, SettingEntry } from "@vyre/contract";

const LINE = { type: "string", format: "line" };

/** A setting as the schema of one form field. */
export function schemaOf({ type, min, max, enum: allowed, choices, help }: SettingEntry): JsonSchema {
  const options = allowed ?? (type === "enum" ? choices : undefined);
  const suggested = !options && choices && `For example ${choices.map((choice) => JSON.stringify(choice)).join(", ")}.`;
  const shared = { description: [help, suggested].filter(Boolean).join(" ") || undefined };
  if (type === "list") return { ...shared, type: "array", items: options ? { enum: options } : LINE };
  if (options) return { ...shared, enum: options };
  if (type === "bool") return { ...shared, type: "boolean" };
  if (type === "int" || type === "number") {
    return { ...shared, type: type === "int" ? "integer" : "number", minimum: min, maximum: max };
  }
  return type === "object" ? { ...shared, type } : { ...shared, ...LINE };
}
