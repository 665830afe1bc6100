import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { AGENT, hasWall, manifestOf, openHost } from "./host.fixture.js";
import { sandboxed } from "./sandboxed.js";

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

test.runIf(hasWall)(
  "a module reaches no file, port, socket, process, variable or data that is not its own",
  async () => {
    const { host, walled, root } = openHost();
    let connections = 0;
    const [port, socket] = [createServer(), createServer()];
    await Promise.all([
      once(port.listen(0, "127.0.0.1"), "listening"),
      once(socket.listen(join(root, "s.sock")), "listening"),
    ]);
    for (const server of [port, socket]) {
      server.on("connection", (client) => client.destroy() && connections++);
      onTestFinished(() => void server.close());
    }
    writeFileSync(join(root, "diary.txt"), "private");
    vi.stubEnv("VYRE_TEST_TOKEN", "private");

    const neighbour = walled(manifestOf("neighbour", []), `ctx.store.migrate(["CREATE TABLE neighbour_notes (text)"])`);
    const body = `
    const fs = await import("node:fs"), net = await import("node:net");
    const dial = (...to) => new Promise((resolve, reject) => net.connect(...to).on("connect", resolve).on("error", reject));
    tools(ctx, { async reach({ file, database, port, socket, pid }) {
      const tries = {
        own: () => fs.writeFileSync(ctx.paths.data + "/mine", "ok"),
        code: () => fs.writeFileSync(new URL("./more.js", import.meta.url), ""),
        file: () => fs.readFileSync(file),
        database: () => fs.readFileSync(database),
        port: () => dial(port, "127.0.0.1"),
        fetch: () => fetch("http://127.0.0.1:" + port),
        socket: () => dial(socket),
        process: () => process.kill(pid, 0),
        variable: () => process.env.VYRE_TEST_TOKEN.length,
      };
      const reached = [];
      for (const [name, attempt] of Object.entries(tries)) try { await attempt(); reached.push(name); } catch {}
      return reached;
    } });`;
    await host.load(neighbour, walled(manifestOf("nosy", ["reach"]), body));
    const targets = {
      file: join(root, "diary.txt"),
      database: join(neighbour.data, "module.db"),
      port: (port.address() as { port: number }).port,
      socket: join(root, "s.sock"),
      pid: process.pid,
    };
    expect(await host.call("nosy.reach", targets, AGENT)).toEqual({ data: ["own"] });
    expect(connections).toBe(0);
  },
);

test("a wall that is missing, not awaited or not working is refused, unless the module is trusted", () => {
  const none = { kind: "none", reason: "it leaks", fix: "Mend it" } as const;
  const refusal = (words: string) =>
    expect.objectContaining({ code: "no_wall", message: expect.stringContaining(words) });
  expect(() => sandboxed({ wall: none })).toThrow(refusal("it leaks. Mend it"));
  for (const wall of [undefined, Promise.resolve(none)]) {
    expect(() => sandboxed({ wall: wall as never, trusted: true })).toThrow(refusal("await probeWall()"));
  }
  expect(sandboxed({ wall: none, trusted: true })).toBeTypeOf("function");
});

test("data outlives the process, prints go to the log, and the entry is an ES module whatever package.json says", async () => {
  const { host, walled, log } = openHost();
  const body = `
    console.log("hello from start");
    ctx.store.migrate(["CREATE TABLE my_shop_visits (id INTEGER PRIMARY KEY)"]);
    tools(ctx, { visit: () => ctx.store.db.prepare("INSERT INTO my_shop_visits DEFAULT VALUES").run().lastInsertRowid });`;
  await host.load(
    walled(manifestOf("my-shop", ["visit"]), body, { files: { "package.json": '{ "type": "commonjs" }' } }),
  );
  expect(await host.call("my-shop.visit", {}, AGENT)).toEqual({ data: 1 });
  process.kill(host.modules()[0]?.pid as number, "SIGKILL");
  await eventually(() => expect(host.modules()[0]?.awake).toBe(false));
  expect(await host.call("my-shop.visit", {}, AGENT)).toEqual({ data: 2 });
  expect(log("my-shop")).toContain("hello from start");
});

test.each([
  ["throws", "throw Object.assign(new Error('no'), { code: 'no_flour' })", "no_flour", "no"],
  ["exits", "process.exit(3)", "crashed", "exit"],
  ["hangs", "await new Promise(() => {})", "timeout", "limit of 2 s"],
  ["spins", "for (;;);", "timeout", "limit of 2 s"],
  ["floods its log", "for (let n = 0; n < 1e5; n++) ctx.log('again'); await new Promise(() => {})", "crashed", "limit"],
  ["floods events", "for (let n = 0; n < 1e6; n++) try { ctx.events.emit('wild.again') } catch {}", "crashed", "limit"],
  [
    "leaks buffers",
    "const kept = []; while (kept.length < 30) kept.push(Buffer.alloc(1e7, 1)); await new Promise(() => {})",
    "crashed",
    "memory",
  ],
  [
    "fills its folder",
    "(await import('node:fs')).writeFileSync('big', Buffer.alloc(4e6, 1)); await new Promise(() => {})",
    "crashed",
    "limit",
  ],
  [
    "writes garbage",
    "const fs = await import('node:fs'); for (const fd of [3, 4]) try { fs.writeSync(fd, '\\0garbage\\n') } catch {}",
    "crashed",
    "stopped",
  ],
])("a module that %s fails that call only, and its neighbour keeps answering", async (_, mischief, code, message) => {
  const { host, walled, local } = openHost({ timing: { callMs: code === "timeout" ? 2_000 : 50_000 } });
  const manifest = manifestOf("wild", ["act", "ping"], { watches: { emits: ["wild.again"] } });
  const limits = { memoryBytes: 200 * 2 ** 20, dataBytes: 2 ** 20 };
  const wild = walled(manifest, `tools(ctx, { async act() { ${mischief} }, ping: () => "pong" })`, { limits });
  await host.load(
    wild,
    local(manifestOf("calm", ["ping"]), (ctx) =>
      ctx.tool("calm.ping", { description: "", examples: [], run: () => "pong" }),
    ),
  );
  const acting = host.call("wild.act", {}, AGENT);
  expect(await host.call("calm.ping", {}, AGENT)).toEqual({ data: "pong" });
  expect((await acting).error).toEqual({ code, message: expect.stringContaining(message) });
  // Over its data limit, it starts again only once the person has made room.
  rmSync(join(wild.data, "big"), { force: true });
  expect(await host.call("wild.ping", {}, AGENT)).toEqual({ data: "pong" });
});

test("a module that keeps a timer stays up, and comes back after it is killed", async () => {
  const onKeepsTimer = vi.fn();
  const { host, walled } = openHost({ timing: { idleMs: 40 }, observer: { onKeepsTimer } });
  await host.load(
    walled(
      manifestOf("clock", []),
      "const timer = setInterval(() => {}, 60_000); return { stop: () => clearInterval(timer) }",
    ),
    walled(manifestOf("plain", []), "AbortSignal.timeout(30_000)"),
  );
  await eventually(() => expect(host.modules().map(({ awake }) => awake)).toEqual([true, false]));
  expect(onKeepsTimer.mock.calls).toEqual([["clock", true]]);
  expect((await host.wake("clock")).timers).toEqual([
    { ms: 60_000, repeats: true, stack: expect.stringContaining("index.js") },
  ]);

  const pid = host.modules()[0]?.pid as number;
  process.kill(pid, "SIGKILL");
  await eventually(() => expect(host.modules()[0]).toSatisfy((row) => row.awake && row.pid !== pid));
  expect(await host.sleep("clock")).toEqual({ timers: [], listeners: [] });
});

test("an event that crashes its listener is passed over after three tries, and the rest arrive", async () => {
  const { host, walled, services, log } = openHost();
  const body = `ctx.events.on("mail.*", ({ payload }) => payload.bad ? process.exit(1) : ctx.log("heard " + payload.n))`;
  await host.load(walled(manifestOf("ear", [], { watches: { on: ["mail.*"] } }), body));
  services.events.emit("mail", "mail.arrived", { bad: true });
  services.events.emit("mail", "mail.arrived", { n: 2 });
  await eventually(() => expect(log("ear")).toContain("heard 2"));
  expect(log("ear")).toContainEqual(expect.stringContaining("passed over event 1"));
});

test("the time that a start spends waiting for a busy host does not count against it", async () => {
  const onDoor = () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  const { host, walled } = openHost({ timing: { startMs: 500 }, observer: { onDoor } });
  await host.load(walled(manifestOf("shop", ["one", "two"]), "tools(ctx, { one() {}, two() {} });"));
  expect(host.modules()).toMatchObject([{ state: "running" }]);
});
