import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { tsc } from "./kit.fixture.js";

test("a literal or typebox input schema types run's argument, in TypeScript and in JSDoc", () => {
  expect(tsc("-p", fileURLToPath(new URL("../fixtures/typed", import.meta.url)))).toEqual([0, ""]);
});

test("each subpath gives what authors import from it", async () => {
  const names = async (entry: Promise<object>) =>
    Object.keys(await entry)
      .sort()
      .join(" ");
  expect(await names(import("./testing.js"))).toBe("createTestContext testModule");
  expect(await names(import("./conform.js"))).toBe("conform conformModule");
  expect(await names(import("./manifest.js"))).toBe(
    "SCHEMA capabilities checkManifest checkManifestFull toolEntries widened",
  );
  expect(await names(import("./kit.js"))).toBe(
    "buildIfStale newModule runModuleTests saves upgradeWithPlans watchModuleTests",
  );
});
