import { type Duplex, PassThrough } from "node:stream";
import type { Answer } from "@vyre/contract";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MAX_FRAME_BYTES } from "../frames.js";
import { agentOn, CLIENTS, type ClientKind, dial, hostOf, linesOver, listen } from "../host.fixture.js";
import { type PipeOptions, runPipe } from "./relay.js";

const hangs = { name: "bakery.slow", answer: () => new Promise<Answer>(() => {}) };
const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

function pipeTo(connect: PipeOptions["connect"], patienceMs = 20_000) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const done = runPipe({ input, output, connect, patienceMs });
  onTestFinished(() => void input.destroy());
  return { input, output, done, agent: (kind: ClientKind) => agentOn(kind, linesOver(output, input)) };
}

describe.each(CLIENTS)("a %s client behind the pipe", (kind) => {
  test.each(["cleanly", "abruptly"] as const)("keeps its session when the daemon stops %s", async (how) => {
    const before = hostOf(hangs);
    const { path, stop } = await listen(before);
    const kit = await pipeTo(() => dial(path)).agent(kind);
    const inFlight = kit.call("bakery_slow");
    await until(() => before.calls.length === 1);
    await stop(how);
    expect(await inFlight).toMatchObject({ isError: true, text: expect.stringMatching(/^outcome_unknown: /) });

    const meanwhile = kit.call("bakery_add", { items: 2 });
    const after = hostOf(hangs, { name: "bakery.add" });
    await listen(after, { path });
    expect((await meanwhile).structuredContent).toEqual({ items: 2 });
    expect(after.calls).toEqual([{ tool: "bakery.add", input: { items: 2 }, caller: { who: "agent", name: "kit" } }]);

    await until(() => kit.seen.changes === 1);
    after.replace();
    await until(() => kit.seen.changes === 2);
    expect(kit.seen.errors).toEqual([]);
  });
});

test("a call fails when no daemon comes back, and is not sent to a later one", async () => {
  const { path, stop } = await listen(hostOf());
  const attempts: boolean[] = [];
  const connect: PipeOptions["connect"] = ({ needed }) => {
    attempts.push(needed);
    return dial(path);
  };
  const kit = await pipeTo(connect, 100).agent("1.x");
  await stop();
  await until(() => attempts.length > 1);
  expect(attempts.slice(0, 2)).toEqual([true, false]);
  expect((await kit.call("bakery_add", { n: 1 })).text).toMatch(/^unreachable: .*nothing ran.*vyre doctor/);

  const host = hostOf({ name: "bakery.add" });
  await listen(host, { path });
  await kit.call("bakery_add", { n: 2 });
  expect(host.calls.map(({ input }) => input)).toEqual([{ n: 2 }]);
});

test("half a line from a dying daemon never reaches the client", async () => {
  const host = hostOf(hangs);
  const { path, sockets } = await listen(host);
  const kit = await pipeTo(() => dial(path)).agent("1.x");
  const inFlight = kit.call("bakery_slow");
  await until(() => host.calls.length === 1);
  sockets[0]?.end('{"jsonrpc":"2.0","id":1,"res');
  expect((await inFlight).text).toMatch(/^outcome_unknown: /);
  expect(await kit.names()).toEqual(["bakery_slow"]);
  expect(kit.seen.errors).toEqual([]);
});

test("the pipe refuses an oversized line itself, and passes large ones both ways", async () => {
  const { path } = await listen(hostOf({ name: "bakery.add" }));
  const kit = await pipeTo(() => dial(path)).agent("2.x on 2026");
  await expect(kit.call("bakery_add", { text: "x".repeat(MAX_FRAME_BYTES) })).rejects.toThrow(/limit of 8 MB/);
  const input = { text: "é".repeat(300_000) };
  const results = await Promise.all([1, 2, 3, 4].map(() => kit.call("bakery_add", input)));
  expect(results.every(({ text }) => text === JSON.stringify(input))).toBe(true);
});

test("it passes on the answers that are due when the input ends", async () => {
  const { path } = await listen(hostOf());
  const { input, output, done } = pipeTo(() => dial(path));
  input.end('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await done;
  expect(JSON.parse(output.read())).toEqual({ jsonrpc: "2.0", id: 1, result: {} });
});

test("it ends with its input even while a call hangs, and lets go of the daemon", async () => {
  const host = hostOf(hangs);
  const { path } = await listen(host);
  let stream: Duplex | undefined;
  const { input, done } = pipeTo(async () => (stream = await dial(path)));
  input.end('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"bakery_slow"}}\n');
  await done;
  expect(stream?.destroyed).toBe(true);
});

test("it rejects when there is no daemon to begin with", async () => {
  await expect(pipeTo(() => Promise.reject(new Error("no daemon"))).done).rejects.toThrow("no daemon");
});
