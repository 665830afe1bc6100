import { compileSchema } from "@vyre/schema";
import { expect, test } from "vitest";
import { z } from "zod";
import { sampleOf } from "./example.js";
import { inputOf } from "./json-schema.js";

const schemas = {
  "bounded numbers": z.object({
    a: z.number().gt(0).lt(1),
    b: z.number().int().max(-5),
    c: z.number().min(12).multipleOf(5),
  }),
  patterns: z.object({ entity: z.string().regex(/^Q[1-9]\d*$/), code: z.string().regex(/^\d+$/).length(5) }),
  formats: z.object({
    at: z.string().datetime(),
    on: z.string().date(),
    to: z.string().email(),
    id: z.string().uuid(),
  }),
  lists: z.object({ box: z.tuple([z.number(), z.number()]), ids: z.array(z.string().max(3)).min(2) }),
  choices: z.object({ a: z.enum(["x", "y"]), b: z.string().nullable(), c: z.union([z.literal(2), z.boolean()]) }),
  "records and transforms": z.object({ a: z.record(z.number()), b: z.string().transform((text) => text.length) }),
};

test.each(Object.entries(schemas))("the example for %s fits both zod and the JSON Schema", (_, schema) => {
  const { input } = inputOf(schema);
  const example = sampleOf(input, { url: "https://data.example/", full: false });
  expect(schema.safeParse(example).error).toBeUndefined();
  expect(compileSchema(input)(example)).toEqual([]);
});

test("a regex that JSON Schema cannot hold is left to zod", () => {
  const { input } = inputOf(z.object({ slug: z.string().regex(new RegExp(["^[\\w-", ".]+$"].join(""))) }));
  expect(input.properties).toEqual({ slug: { type: "string" } });
});
