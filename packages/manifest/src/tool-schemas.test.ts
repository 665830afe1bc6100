import { expect, test } from "vitest";
import { toolSchemaFindings } from "./index.js";

test.each([
  [{ input: { type: "object" }, output: { type: "object" } }, []],
  [
    { input: { type: "object", oneOf: [{}] }, output: { type: "array" } },
    ["schema-root-combinator", "schema-not-object"],
  ],
  [{ input: { type: 1 } }, ["bad-schema"]],
])("the schemas %j give %j", (schemas, codes) => {
  expect(toolSchemaFindings({ name: "bakery.add", ...schemas }).map(({ code }) => code)).toEqual(codes);
});
