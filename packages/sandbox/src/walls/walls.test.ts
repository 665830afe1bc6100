import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { awkwardFolder, eventually, needWall, useSandboxes, WALLS } from "../sandbox.fixture.js";
import { startTime } from "../watch/process.js";
import { launch } from "./launch.js";

const { start, layOut, hostBundle } = useSandboxes();
const NOBODY = 65534;
/** The root of a user namespace that maps nobody else is an ordinary user already. */
const isRoot =
  process.getuid?.() === 0 &&
  !(existsSync("/proc/self/uid_map") && / 1\n$/.test(readFileSync("/proc/self/uid_map", "utf8")));

const TRIES = `
  const can = (attempt) => { try { attempt(); return true; } catch { return false; } };
  const connects = (...to) => new Promise((resolve) => {
    try { require("node:net").connect(...to).on("connect", () => resolve(true)).on("error", () => resolve(false)); }
    catch { resolve(false); }
  });`;

describe.for(WALLS)("behind %s", (kind) => {
  test("a child reaches no file, port, socket, process or variable, and no other child's data", async (context) => {
    const wall = await needWall(kind, context);
    const outside = awkwardFolder();
    mkdirSync(join(outside, "data"));
    const [secret, socket] = [join(outside, "data", "orders"), join(outside, "s")];
    writeFileSync(secret, "Juniper Studio");
    const onConnection = vi.fn((connection) => connection.destroy());
    const servers = [createServer(onConnection).listen(0, "127.0.0.1"), createServer(onConnection).listen(socket)];
    await Promise.all(servers.map((server) => once(server, "listening")));
    vi.stubEnv("BAKERY_KEY", "secret");
    onTestFinished(() => {
      vi.unstubAllEnvs();
      for (const server of servers) server.close();
    });
    const child = start(
      `${TRIES}
      host.onMessage(async ({ secret, socket, port, pid }) => host.send({
        reached: Object.entries({
          file: can(() => fs.readFileSync(secret)),
          link: can(() => fs.readFileSync("link")),
          ownCode: can(() => fs.writeFileSync(__filename, "")),
          port: await connects(port, "127.0.0.1"),
          fetch: await fetch("http://127.0.0.1:" + port).then(() => true, () => false),
          socket: await connects(socket),
          process: can(() => process.kill(pid, 0)),
        }).filter(([, did]) => did),
        variables: Object.keys(process.env).filter((name) => !/^(TZ|LANG|LC_\\w+|__CF_\\w+)$/.test(name)),
      }));`,
      { wall },
    );
    symlinkSync(secret, join(child.write, "link"));
    const { port } = (servers[0]?.address() ?? {}) as AddressInfo;
    child.sandbox.send({ secret, socket, port, pid: process.pid });
    expect(await child.first()).toEqual({ reached: [], variables: [] });
    expect(onConnection).not.toHaveBeenCalled();
  });

  test("a child has its real paths, its arguments, fsync and the time zone, but no privilege", async (context) => {
    const wall = await needWall(kind, context);
    vi.stubEnv("TZ", "Asia/Tokyo");
    onTestFinished(() => void vi.unstubAllEnvs());
    const child = start(
      `fs.writeFileSync("note", "kept", { flush: true });
      host.send([__filename, process.cwd(), process.argv.slice(2), new Date(0).getHours(), process.memoryUsage().rss > 0]);`,
      { wall, args: ["a 'b' $c", "--d"] },
    );
    expect(await child.first()).toEqual([child.entry, child.write, ["a 'b' $c", "--d"], 9, true]);
    expect(readFileSync(join(child.write, "note"), "utf8")).toBe("kept");
    const pid = child.sandbox.pid as number;
    if (kind !== "seatbelt") {
      const status = readFileSync(`/proc/${pid}/status`, "utf8");
      expect(status).toMatch(/CapPrm:\s+0+\nCapEff:\s+0+\n.*NoNewPrivs:\s+1\nSeccomp:\s+2/s);
    }
    if (kind === "bubblewrap" || kind === "namespaces") {
      expect(readFileSync(`/proc/${pid}/status`, "utf8")).toMatch(/CapBnd:\s+0+\n/);
      const mounts = readFileSync(`/proc/${pid}/mounts`, "utf8").trim().split("\n");
      expect(mounts.filter((line) => line.split(" ")[3]?.startsWith("rw"))).toEqual([
        expect.stringContaining("/data "),
      ]);
    }
    child.sandbox.kill();
    expect((await child.sandbox.exited).reason).toBe("killed");
    expect(startTime(pid)).toBeUndefined();
    expect(child.output).toEqual([]);
  });

  test.for(["mjs", "cjs"])(
    "any .%s file runs, with variables, preloads, stdio and folder grants",
    async (type, context) => {
      const wall = await needWall(kind, context);
      const root = awkwardFolder();
      // Node's permission model trips on a name that begins with another.
      const [notes, old, drafts] = ["notes", "notes-old", "notes-old-drafts"].map((name) => join(root, name));
      for (const folder of [notes, old, drafts]) mkdirSync(folder);
      const [entry, first, second] = [`server.${type}`, "first.cjs", "second.mjs"].map((name) => join(root, name));
      writeFileSync(join(old, "rye"), "");
      writeFileSync(first, "globalThis.order = [process.env.SHOP];");
      writeFileSync(second, "order.push(await 2);");
      writeFileSync(
        entry,
        `const fs = process.getBuiltinModule("node:fs"), folders = process.argv.slice(2);
      const can = (attempt) => { try { attempt(); return true; } catch { return false; } };
      console.error("ready");
      process.stdin.on("data", (line) => console.log(JSON.stringify({
        line: String(line), order, options: process.env.NODE_OPTIONS, main: typeof module !== "object" || require.main === module,
        lists: folders.map((folder) => fs.readdirSync(folder)),
        writes: folders.map((folder) => can(() => fs.writeFileSync(folder + "/new", ""))),
      })));`,
      );
      const env = { SHOP: "Juniper 'é'", NODE_OPTIONS: "--allow-fs-write=*", LD_PRELOAD: "/missing.so" };
      const grants = { read: [old], edit: [notes, drafts], args: [notes, old, drafts] };
      const { sandbox, output } = start("", { wall, entry, env, preload: [first, second], stdio: true, ...grants });
      sandbox.stdin.end("hello");
      expect(await json(sandbox.stdout)).toEqual({
        line: "hello",
        order: [env.SHOP, 2],
        options: env.NODE_OPTIONS,
        main: true,
        lists: [[], ["rye"], []],
        writes: [true, false, true],
      });
      expect(await sandbox.exited).toEqual({ reason: "exit", message: "it exited with code 0" });
      expect(output).toEqual(["stderr: ready"]);
    },
  );

  test("everyday use of Node works", async (context) => {
    const wall = await needWall(kind, context);
    const child = start(
      `const os = require("node:os"), zlib = require("node:zlib"), crypto = require("node:crypto");
      (async () => {
        fs.mkdirSync("a/b", { recursive: true });
        await fs.promises.writeFile("a/b/one", zlib.gzipSync("rye and spelt"), { mode: 0o600 });
        await fs.promises.copyFile("a/b/one", "two");
        fs.renameSync("two", "a/three");
        fs.linkSync("a/three", "four");
        fs.rmSync("a", { recursive: true });
        const kept = [String(zlib.gunzipSync(fs.readFileSync("four"))), fs.statSync("four").mode & 0o777];
        fs.truncateSync("four", 1);
        await crypto.subtle.digest("SHA-256", crypto.randomBytes(8));
        os.networkInterfaces(), os.cpus(), os.totalmem(), os.release(), os.availableParallelism(), process.cpuUsage();
        await fs.promises.chmod("four", "750");
        await new Promise((done) => fs.utimes("four", 1, new Date(2000), done));
        let own = "refused";
        try { fs.chmodSync(__filename, 0o777); own = "changed"; } catch {}
        kept.push(fs.statSync("four").mode & 0o777, fs.statSync("four").mtimeMs, own);
        process.on("SIGUSR2", () => host.send([...kept, fs.readdirSync(".")])).kill(process.pid, "SIGUSR2");
      })();`,
      { wall },
    );
    expect(await child.first()).toEqual(["rye and spelt", 0o600, 0o750, 2000, "refused", ["four"]]);
  });

  test.runIf(kind !== "seatbelt")("even without the permission model, it starts no process", async (context) => {
    await needWall(kind, context);
    const script = `console.log(child_process.spawnSync(process.execPath, ["-v"], { stdio: "inherit" }).error?.code)`;
    const cwd = awkwardFolder();
    const child = launch(kind, {
      argv: [realpathSync(process.execPath), "-e", script],
      env: {},
      cwd,
      read: [],
      write: [cwd],
    });
    expect(await text(child.stdout)).toBe("ENOSYS\n");
  });

  test("the folder of the real child is watched, deleted files included", async (context) => {
    const wall = await needWall(kind, context);
    const hide = kind === "seatbelt" ? "" : `fs.unlinkSync("big");`;
    const script = `const file = fs.openSync("big", "w"); ${hide} fs.writeSync(file, Buffer.alloc(2 ** 21));`;
    expect((await start(script, { wall, limits: { dataBytes: 2 ** 20 } }).sandbox.exited).reason).toBe("disk");
  });

  test("the memory of the real child is watched, buffers included", async (context) => {
    const wall = await needWall(kind, context);
    const limits = { memoryBytes: 100 * 2 ** 20 };
    const { sandbox } = start("globalThis.kept = Buffer.alloc(110 * 2 ** 20, 1);", { wall, limits });
    expect(await sandbox.exited).toEqual({ reason: "memory", message: expect.stringContaining("100 MB") });
  });
});

/** Root's own Node, under /root, is out of an ordinary user's reach. */
function needNodeForAnyUser({ skip }: TestContext): void {
  if (!isRoot || spawnSync(process.execPath, ["-v"], { uid: NOBODY, gid: NOBODY }).status === 0) return;
  const reason = `an ordinary user cannot run ${process.execPath}`;
  if (process.env.CI) throw new Error(reason);
  skip(reason);
}

test.for([...WALLS, "none"] as const)(
  "with wall %s and an ordinary user, a spinning child dies when its host is killed",
  async (kind, context) => {
    await needWall(kind, context);
    needNodeForAnyUser(context);
    const { root, ...paths } = layOut(
      "host.request('ready'); for (const end = Date.now() + 60_000; Date.now() < end; );",
    );
    for (const folder of [root, paths.write]) chmodSync(folder, 0o777);
    const program = `
      const { probeWall, spawnSandbox } = require(${JSON.stringify(hostBundle())});
      if (${isRoot}) { process.setgid(${NOBODY}); process.setuid(${NOBODY}); }
      probeWall({ only: "${kind}" }).then((wall) => {
        const sandbox = spawnSandbox({ wall, ...${JSON.stringify(paths)}, onOutput: console.log,
          onRequest() { setImmediate(() => console.log(JSON.stringify({ wall, pid: sandbox.pid }))); } });
      });`;
    const host = spawn(process.execPath, ["-e", program], { stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void host.kill("SIGKILL"));
    const [line] = await once(createInterface(host.stdout), "line");
    const { wall, pid } = JSON.parse(line);
    expect(wall).toMatchObject({ kind });
    expect(startTime(pid)).toBeDefined();
    host.kill("SIGKILL");
    await eventually(() => expect(startTime(pid)).toBeUndefined());
  },
);

test("with no wall, the permission model still denies files, processes, workers, addons and node:sqlite", async () => {
  const secret = join(awkwardFolder(), "secret");
  writeFileSync(secret, "");
  const child = start(
    `${TRIES}
    host.send([
      () => fs.readFileSync(process.argv[2]),
      () => fs.writeFileSync(__filename, ""),
      () => require("node:child_process").execFileSync(process.execPath, ["-v"]),
      () => new (require("node:worker_threads").Worker)("", { eval: true }),
      () => require("node:sqlite"),
    ].map(can).concat((() => { try { process.dlopen({}, "x.node"); } catch (error) { return error.code; } })()));`,
    { args: [secret] },
  );
  expect(await child.first()).toEqual([false, false, false, false, false, "ERR_DLOPEN_DISABLED"]);
});
