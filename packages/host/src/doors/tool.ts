import { type Example, isRecord, VyreError } from "@vyre/contract";
import { finding } from "@vyre/findings";
import { toolEntries } from "@vyre/manifest";
import { defineDoor, refusal, TEXT } from "./door.js";

const KEPT_FOR_VYRE = ["internal", "hook", "callers"];

export const tool = defineDoor({
  sync: true,
  args: {
    type: "object",
    required: ["name", "keys"],
    properties: {
      name: TEXT,
      keys: { type: "array", items: TEXT },
      description: TEXT,
      input: {},
      output: {},
      examples: { type: "array" },
    },
  },
  admit({ source, register }, { name, keys, description, input = { type: "object" }, output, examples = [] }) {
    const entry = toolEntries(source.manifest).find((declared) => declared.name === name);
    if (!entry) throw refusal(finding("undeclared-tool", { tool: name }));
    if (keys.includes("presence")) throw refusal(finding("presence", { tool: name }), "denied");
    const key = keys.find((given) => KEPT_FOR_VYRE.includes(given));
    if (key) throw refusal(finding("reserved-tool-key", { tool: name, key }), "denied");
    if (!isRecord(input) || !(output === undefined || isRecord(output))) {
      throw new VyreError(
        "bad_input",
        `the input and output of ${name} must be JSON Schema objects, such as { type: "object" }`,
      );
    }
    return () =>
      register({
        name,
        description: description ?? entry.summary ?? name,
        input,
        ...(output && { output }),
        examples: examples as Example[],
      });
  },
});
