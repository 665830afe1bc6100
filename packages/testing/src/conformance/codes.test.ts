import { expect, test } from "vitest";
import { PATIENT, wall } from "../contract/both-links.fixture.js";
import { conform } from "../index.js";
import { writeModule } from "../module.fixture.js";
import { FAILING } from "./failing.fixture.js";

test.for(Object.entries(FAILING))("%s is reported once, with its place", async ([code, failing]) => {
  const { body, manifest, options, also = [] } = failing;
  const { ok, findings } = await conform(writeModule(body, manifest), {
    wall,
    ...options,
    timing: { ...PATIENT, ...options?.timing },
  });
  const shown = findings.filter((item) => item.code === code || item.code !== "no-wall");
  expect(shown.map((item) => item.code)).toEqual([...also, code]);
  expect(shown.at(-1)).toMatchObject({ file: "index.js", line: expect.any(Number), column: expect.any(Number) });
  expect(ok).toBe(code === "no-wall" || code === "unpredicted-write" || code === "example-needs-fakes");
});
