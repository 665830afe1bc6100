import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { clientConfig } from "@vyre/mcp-config";
import { afterAll, expect, test, vi } from "vitest";
import { BAKERY, BIN, ended, openCli } from "./cli.fixture.js";
import { described, runnable } from "./frame/command.js";
import { program, run } from "./program.js";

const cli = openCli();
const commands = runnable(program).map(described);
const DIST = fileURLToPath(new URL("../dist", import.meta.url));
afterAll(cli.close);

test("each command's --help has its usage and an example, and makes no home", async () => {
  const check = async ({ name, example }: (typeof commands)[number]) => {
    const { out, code } = await cli.run(`${name} --help`);
    expect({ name, code }).toEqual({ name, code: 0 });
    expect(out).toContain(`Usage: vyre ${name}`);
    expect(out).toContain(`Example: ${example}`);
  };
  for (let at = 0; at < commands.length; at += 2) await Promise.all(commands.slice(at, at + 2).map(check));
  const { out } = await cli.run([]);
  for (const word of program.commands) expect(out).toMatch(new RegExp(`^  ${word.name()} `, "m"));
  expect(existsSync(cli.home)).toBe(false);
});

test("each example is a line that its command accepts", async () => {
  for (const command of runnable(program)) {
    const [, line = ""] = /(vyre .*?)(\)")?$/.exec(described(command).example) ?? [];
    const words = [...line.matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g)].map(
      (found) => found[1] ?? found[2] ?? found[3] ?? "",
    );
    const action = vi.fn();
    command.action(action);
    await run(words.slice(1));
    expect(action, line).toHaveBeenCalledOnce();
  }
});

test("help and the version come in every spelling, and as JSON", async () => {
  const { out } = await cli.run("gate approve -h");
  expect(await cli.run("help gate approve")).toEqual({ out, err: "", code: 0 });
  expect(await cli.json("gate approve --help")).toMatchObject({
    name: "gate approve",
    shape: "{data}, {held} or {error}, with any account and rule. For several, {answers}",
  });
  expect((await cli.json("--help")).commands).toEqual(commands);
  expect(await cli.json("-v")).toEqual({ exit: 0, version: expect.stringMatching(/^\d/) });
});

test.each([
  ["gaet list", "Did you mean vyre gate?"],
  ["approve hold-1", "Did you mean vyre gate approve?"],
  ["gate aprove hold-1", "Did you mean vyre gate approve?"],
  ["gate", "needs one of its commands"],
  ["mcp confg", "Did you mean vyre mcp config?"],
  ["gate approve", "missing required argument 'id'"],
  ["module check --formt github", "Did you mean --format?"],
  ["constructor", "See them all with: vyre --help"],
  ["vault set supplier --host api.flourco.example", "<module>/<id>"],
  ["passkey recover", "Pipe the recovery code"],
])("vyre %s exits 2 and says what to type", async (words, hint) => {
  expect(await cli.run(words)).toEqual({ code: 2, out: "", err: expect.stringContaining(hint) });
  expect(await cli.json(words)).toEqual({ exit: 2, error: { code: "usage", message: expect.stringContaining(hint) } });
});

test.each(["gate --json approve hold-1", "gate -- approve hold-1", "-- gate approve hold-1"])(
  "vyre %s, which a deny rule would miss, is refused",
  async (words) => {
    const { out, err, code } = await cli.run(words);
    expect([code, out + err]).toEqual([2, expect.stringContaining("put the flags after")]);
  },
);

test("an agent's deny rules cover every command but those that only read, write files or take something back", () => {
  const rules = JSON.parse(clientConfig("claude-code", { command: "vyre", args: ["mcp"] }).deny?.text ?? "").permissions
    .deny;
  const open = commands.map(({ name }) => name).filter((name) => !rules.includes(`Bash(*vyre ${name}*)`));
  expect(open.filter((name) => !/ (list|show|get|search)$/.test(name))).toMatchInlineSnapshot(`
    [
      "demo",
      "module new",
      "module check",
      "module test",
      "module upgrade",
      "module pack",
      "module disable",
      "tablette check",
      "tablette registry",
      "tablette import",
      "tools",
      "mcp",
      "mcp logout",
      "mcp config",
      "mcp revoke",
      "gate reject",
      "gate dismiss",
      "asks revoke",
      "vault lock",
      "watchers off",
      "hooks revoke",
      "notices",
      "memory forget",
      "events",
      "logs",
      "audit",
      "spend",
      "up",
      "down",
      "status",
      "doctor",
      "completions",
    ]
  `);
});

test("what was typed cannot move the cursor when it is repeated", async () => {
  const { err } = await cli.run(["\u001b[2J\u202egate"]);
  expect(err).toMatch(/^error\[usage\]: [ -~]+\n$/);
});

test("status never starts the daemon", async () => {
  expect(await cli.json("status")).toMatchObject({ exit: 0, running: false, pid: null, wall: null, modules: [] });
  expect(await cli.json("down")).toEqual({ exit: 0, stopped: false });
  expect(existsSync(cli.home)).toBe(false);
});

test("a daemon that cannot be reached is exit 5, with no stack", async () => {
  cli.write({ "broken/run/owner": "" });
  const preload = 'data:text/javascript,if(process.argv[1].endsWith("daemon.js"))process.exit(9)';
  const env = { VYRE_HOME: join(cli.root, "broken"), NODE_OPTIONS: `--import=${encodeURI(preload)}` };
  const { err, code } = await cli.run("tools", { env });
  expect({ code, err }).toEqual({
    code: 5,
    err: expect.stringMatching(/^error\[daemon_unreachable\]: .*vyre up --foreground\n$/),
  });
});

test("a reader that leaves early is no failure", async () => {
  const child = cli.start(["completions", "bash"]);
  child.stdout.destroy();
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(0);
  expect(complaint).toBe("");
});

test("an old Node gets a plain message", async () => {
  const preload = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.18.3"})';
  const { err, code } = await cli.run("status", { env: { NODE_OPTIONS: `--import=${encodeURI(preload)}` } });
  expect({ err, code }).toEqual({
    code: 1,
    err: expect.stringContaining("needs Node 20.19 or later, and this is Node 20.18.3"),
  });
});

test("bash completes commands, choices and flags", async () => {
  const { script } = await cli.must("completions bash");
  const complete = (line: string) => {
    const call = `COMP_WORDS=(vyre ${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _vyre; echo "\${COMPREPLY[*]}"`;
    return spawnSync("bash", ["-c", `vyre() { '${process.execPath}' '${BIN}' "$@"; }\n${script}\n${call}`], {
      encoding: "utf8",
    }).stdout.trim();
  };
  expect(["ga", "gate a", "gate approve hold-1 --e", "mcp config cu", "module check ''"].map(complete)).toEqual([
    "gate",
    "approve",
    "--edit",
    "cursor",
    "",
  ]);
  expect(["call bakery.add --as ''", "logs --level w"].map(complete)).toEqual(["agent person", "warn"]);
});

/** The other packages whose code is in the ES modules that a command loads. The bundle heads each part with its path. */
async function loadedBy(words: string[]): Promise<string[]> {
  cli.write({
    "trace.mjs": 'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
    "hook.mjs": `import { appendFileSync } from "node:fs";
      export const load = (url, context, next) => (appendFileSync("loaded", url + "\\n"), next(url, context));`,
    loaded: "",
  });
  const child = cli.start(words, { env: { NODE_OPTIONS: `--import=${pathToFileURL(join(cli.root, "trace.mjs"))}` } });
  child.stdin.end();
  expect(await ended(child)).toMatchObject({ code: 0 });
  const files = readFileSync(join(cli.root, "loaded"), "utf8")
    .split("\n")
    .filter((url) => url.startsWith("file:"));
  const code = files.map((url) => readFileSync(new URL(url), "utf8")).join("\n");
  const paths = [...code.matchAll(/^\/\/ \.\.\/\.\.\/(?:packages|node_modules\/\.pnpm)\/([^/]+)/gm)];
  return [...new Set(paths.map(([, name = ""]) => name))].filter((name) => !name.startsWith("tsup@")).sort();
}

test("the pipe and the check load nothing heavy that they do not use", async () => {
  await cli.must("up");
  const [pipe, check] = [await loadedBy(["mcp"]), await loadedBy(["module", "check", BAKERY])];
  expect([pipe, check]).toEqual([expect.arrayContaining(["mcp"]), expect.arrayContaining(["lint"])]);
  const heavy = /^(host|store|hono|zod|undici|iconv-lite|node-sqlite3-wasm|@modelcontextprotocol.*|@clack.*)(@|$)/;
  expect([...pipe, ...check].filter((name) => heavy.test(name))).toEqual([]);
  expect(pipe.filter((name) => /^(typebox|acorn)@/.test(name))).toEqual([]);
});

test("the bundle needs no package, and carries the licences of those inside it", () => {
  const own = JSON.parse(readFileSync(join(DIST, "../package.json"), "utf8"));
  expect(own.dependencies).toBeUndefined();
  const notices = readFileSync(join(DIST, "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["acorn", "typebox", "node-sqlite3-wasm", "esbuild-wasm", "hono", "@clack/prompts"]) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  }
  expect(notices).not.toMatch(/^vitest /m);
  expect(readdirSync(DIST)).toEqual(expect.arrayContaining(["runner", "scaffold", "bakery", "node-sqlite3-wasm.wasm"]));
});
