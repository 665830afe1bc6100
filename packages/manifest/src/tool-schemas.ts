import { isRecord } from "@vyre/contract";
import { type Finding, finding, type Place } from "@vyre/findings";
import { schemaProblems } from "@vyre/schema";

/** What is wrong with a tool's `input` and `output`: as JSON Schemas, and in the eyes of MCP clients. */
export function toolSchemaFindings(
  definition: { name: string; input?: unknown; output?: unknown },
  place?: Place,
): Finding[] {
  const { name: tool } = definition;
  return (["input", "output"] as const).flatMap((side) => {
    const schema = definition[side];
    if (schema === undefined) return [];
    const problems = schemaProblems(schema);
    if (problems.length > 0) return finding("bad-schema", { tool, side, reason: problems.join("; ") }, place);
    const root = isRecord(schema) ? schema : {};
    const keyword = side === "input" && ["oneOf", "anyOf", "allOf"].find((name) => name in root);
    if (keyword) return finding("schema-root-combinator", { tool, side, keyword }, place);
    return root.type === "object" ? [] : finding("schema-not-object", { tool, side }, place);
  });
}
