import { VyreError } from "@vyre/contract";
import { expect, test } from "vitest";
import { eventually, useSandboxes } from "../sandbox.fixture.js";

const { start } = useSandboxes();
const MB = 2 ** 20;

test("sends and requests arrive in one order, and the last ones outlive the child's exit", async () => {
  const seen: unknown[] = [];
  const record = (message: unknown) => void seen.push(message);
  const script = "for (let n = 0; n < 2000; n++) n % 7 ? host.send(n) : host.request(n); process.exit(3);";
  const { sandbox } = start(script, { onMessage: record, onRequest: record });
  expect(await sandbox.exited).toEqual({ reason: "exit", message: "it exited with code 3" });
  expect(seen).toEqual(Array.from({ length: 2000 }, (_, n) => n));
});

test("a request returns the host's answer or throws its error, and messages wait for a listener", async () => {
  const child = start(
    `const heard = [host.request("name"), host.request("nothing") === undefined];
    try { host.request("door"); } catch ({ code, message }) { heard.push(code, message); }
    setTimeout(() => host.onMessage((message) => host.send([...heard, message])), 20);`,
    {
      onRequest(message) {
        if (message === "door") throw new VyreError("undeclared", "declare it");
        return message === "name" ? "juno" : undefined;
      },
    },
  );
  child.sandbox.send("early");
  expect(await child.first()).toEqual(["juno", true, "undeclared", "declare it", "early"]);
});

test("an async handler's answer or error reaches the child", async () => {
  const child = start(`try { host.request(0); } catch ({ code }) { host.send([code, host.request(25)]); }`, {
    async onRequest(kg) {
      await new Promise(setImmediate);
      if (kg === 0) throw new VyreError("bad_input", "order some");
      return { kg };
    },
  });
  expect(await child.first()).toEqual(["bad_input", { kg: 25 }]);
});

test("32 MB of bytes cross as base64, both ways", async () => {
  const body = Buffer.alloc(32 * MB, 7).toString("base64");
  const child = start("host.onMessage((message) => host.send(message))");
  child.sandbox.send({ body });
  expect(((await child.first()) as { body: string }).body === body).toBe(true);
});

test("both sides can write 4 MB bodies at once without deadlock", async () => {
  const body = Buffer.alloc(4 * MB, 7).toString("base64");
  const child = start(`
    const body = Buffer.alloc(${4 * MB}, 7).toString("base64");
    for (let n = 0; n < 2; n++) host.send(host.request({ body }));
    host.onMessage((message) => host.send(message));`);
  for (let n = 0; n < 2; n++) child.sandbox.send({ body });
  await eventually(() => expect(child.messages.length).toBe(4));
  expect(child.messages.every((message) => (message as { body: string }).body === body)).toBe(true);
});

test("what a child prints arrives as lines, and never as messages", async () => {
  const child = start(`console.log('m"forged"'); console.error("é"); fs.writeSync(1, "unfinished"); process.exit();`);
  await child.sandbox.exited;
  expect(child.output.sort()).toEqual(["stderr: é", 'stdout: m"forged"', "stdout: unfinished"]);
  expect(child.messages).toEqual([]);
});

test.for([
  ["writes garbage", `fs.writeSync(4, "m{oops\\n")`, "protocol", "not a message"],
  ["writes to its inbox", `fs.writeSync(3, "m1\\n")`, "protocol", "not a message"],
  ["never ends a frame", `fs.writeSync(4, "m" + "1".repeat(49 * ${MB}))`, "protocol", "48 MB"],
  ["sends millions of values", `fs.writeSync(4, "m[" + "1,".repeat(7 * ${MB}) + "1]\\n")`, "protocol", "12 MB"],
  ["nests too deeply", `fs.writeSync(4, "m" + "[".repeat(73) + "]".repeat(73) + "\\n")`, "protocol", "72 levels"],
  ["floods the channel", "for (;;) host.send(1)", "flood", "100000 messages"],
  ["floods its output", `for (;;) fs.writeSync(1, "x".repeat(4096))`, "flood", "8 MB"],
] as const)("a child that %s is ended", async ([, script, reason, words]) => {
  expect(await start(script).sandbox.exited).toEqual({ reason, message: expect.stringContaining(words) });
});

test("a child that stops reading is ended before its backlog fills the host", async () => {
  const { sandbox } = start("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30_000);", {
    limits: { backlogBytes: MB },
  });
  for (let n = 0; n < 8; n++) sandbox.send("x".repeat(MB));
  expect((await sandbox.exited).reason).toBe("stalled");
});

test("a message that makes the host throw ends the child, and nothing after it is delivered", async () => {
  const seen: unknown[] = [];
  const { sandbox } = start("host.send(1); host.send(2);", {
    onMessage(message) {
      seen.push(message);
      throw new Error("no such kind");
    },
  });
  expect(await sandbox.exited).toEqual({ reason: "protocol", message: expect.stringContaining("no such kind") });
  expect(seen).toEqual([1]);
});

test("the host's event loop gets turns within a single batch of costly messages", async () => {
  let handled = 0;
  let handledBeforeNextTurn = 0;
  const { sandbox } = start("for (let n = 0; n < 50; n++) host.send(n); process.exit();", {
    onMessage() {
      if (handled++ === 0) setImmediate(() => (handledBeforeNextTurn = handled));
      for (const end = performance.now() + 1; performance.now() < end; );
    },
  });
  await sandbox.exited;
  expect(handled).toBe(50);
  expect(handledBeforeNextTurn).toBeLessThan(10);
});
