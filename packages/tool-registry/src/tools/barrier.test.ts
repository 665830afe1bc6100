import { expect, it } from "vitest";
import { runCalls } from "../index.js";
import { boot, call, settle, tool } from "../registry.fixture.js";

const batch = (...names: string[]) => names.map((name, index) => call(name, { id: String(index) }));

it("runs neighbouring parallel calls together and any other alone, keeping order", async () => {
  const { ctx, tools } = await boot();
  const steps: string[] = [];
  const handler = async (_args: unknown, { id }: { id: string }) => {
    steps.push(`+${id}`);
    await settle();
    if (id === "0") await settle();
    steps.push(`-${id}`);
    if (id === "1") throw new Error("burnt");
  };
  tools.register(tool("read", { concurrency: "parallel", handler }));
  tools.register(tool("write", { handler }));
  const results = await runCalls(ctx, batch("read", "read", "write", "write", "read", "nope", "read"));
  expect(steps.join(" ")).toBe("+0 +1 -1 -0 +2 -2 +3 -3 +4 -4 +6 -6");
  expect(results.map(({ id }) => id).join("")).toBe("0123456");
  expect(results.map(({ error }) => error)).toEqual([
    null,
    "Error: burnt",
    null,
    null,
    null,
    "unknown tool: nope",
    null,
  ]);
  expect(await runCalls(ctx, [])).toEqual([]);
});

it("tells the running call of a cancel, and starts no more", async () => {
  const { ctx, tools } = await boot();
  const controller = new AbortController();
  const handler = (_args: unknown, { signal }: { signal?: AbortSignal }) => {
    controller.abort();
    return signal?.aborted;
  };
  tools.register(tool("stop", { handler }));
  expect(await runCalls(ctx, batch("stop", "stop"), { signal: controller.signal })).toEqual([
    { id: "0", content: true, error: null },
    { id: "1", content: null, error: "cancelled before execution" },
  ]);
});
