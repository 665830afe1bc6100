import { expect, test, vi } from "vitest";
import { launch } from "./launch.js";
import { selfTest } from "./self-test.js";

vi.mock("./launch.js", { spy: true });

test("a self-test that is ended from outside is run again, and its own verdict stands", async () => {
  const real = await vi.importActual<typeof import("./launch.js")>("./launch.js");
  vi.mocked(launch).mockImplementationOnce((...job) => {
    const child = real.launch(...job);
    child.kill();
    return child;
  });
  expect(await selfTest("none")).toMatch(/^a process behind it could still/);
});
