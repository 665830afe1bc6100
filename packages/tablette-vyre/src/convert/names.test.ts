import { checkManifest, wireName } from "@vyre/manifest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { moduleNameOf, settingNamer, toolNamer } from "./names.js";

test("an ordinary tool keeps its name over MCP", () => {
  expect(wireName(toolNamer("north-side", "north-side")("north-side_get_shop"))).toBe("north-side_get_shop");
});

test("an id that Vyre keeps for itself gets a prefix", () => {
  expect(["memory", "3d", "openData", "a_b"].map(moduleNameOf)).toEqual([
    "tablette-memory",
    "tablette-3d",
    "open-data",
    "a-b",
  ]);
});

test("any id, tool names and setting keys give a manifest with no problem", () => {
  const id = fc.stringMatching(/^[A-Za-z0-9][\w-]{0,60}$/);
  const words = fc.array(fc.oneof(fc.string({ unit: "grapheme", maxLength: 70 }), fc.constantFrom("aB", "a-b", "a_b")));
  fc.assert(
    fc.property(id, words, (id, words) => {
      const name = moduleNameOf(id);
      const [nameTool, nameSetting] = [toolNamer(id, name), settingNamer(name)];
      const tools = words.map((word) => ({ name: nameTool(`${id}_${word}`) }));
      const settings = words.map((word) => ({ key: nameSetting(word), label: "A", type: "string" }));
      expect(
        checkManifest({ name, version: "1.0.0", vyre: "1", description: "A.", does: { tools }, settings }),
      ).toEqual([]);
    }),
    { seed: 6, numRuns: 100 },
  );
});
