import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { probeWall } from "@vyre/sandbox";
import { onTestFinished } from "vitest";
import { quoted } from "./terminal/words.js";

/** `VYRE_BIN` runs these tests on another copy of the CLI, such as an installed one. */
export const BIN = process.env.VYRE_BIN ?? fileURLToPath(new URL("../bin/vyre.js", import.meta.url));
export const example = (name: string): string => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
export const BAKERY = example("modules/bakery");

/** On a machine with no wall, modules are added as trusted. In CI that is a failure instead. */
export const TRUST = (await probeWall()).kind === "none" && !process.env.CI ? ["--trusted"] : [];
/** `script` takes other flags outside util-linux. */
export const HAS_TERMINAL = spawnSync("script", ["-qec", "true", "/dev/null"]).status === 0;

interface RunOptions {
  stdin?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** What a finished command left. */
export async function ended(child: ChildProcessWithoutNullStreams) {
  const exit = new Promise<number | null>((resolve) => child.on("close", resolve));
  const [out, err, code] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { out, err, code };
}

/** Whether a process that a test started is still there. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The built CLI, with a home and a working folder of its own outside the checkout. */
export function openCli(extraEnv: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "vyre-cli-")));
  const [home, temp] = [join(root, "home"), join(root, "tmp")];
  mkdirSync(temp);
  const { PATH = "", VYRE_WALL } = process.env;
  const env = {
    PATH,
    HOME: root,
    TMPDIR: temp,
    VYRE_HOME: home,
    VYRE_KEYCHAIN: "off",
    VYRE_NOTIFY: "off",
    ...(VYRE_WALL && { VYRE_WALL }),
    ...extraEnv,
  };

  const start = (words: string[], options: RunOptions = {}) =>
    spawn(process.execPath, [BIN, ...words], { cwd: options.cwd ?? root, env: { ...env, ...options.env } });

  /** A text is split at its spaces. */
  function run(words: string | string[], options: RunOptions = {}) {
    const child = start(typeof words === "string" ? words.split(" ") : words, options);
    child.stdin.on("error", () => {}).end(options.stdin);
    return ended(child);
  }

  /** Runs with `--json`, which must print exactly one line. */
  async function json(words: string | string[], options?: RunOptions) {
    const { out, err, code } = await run(
      [...(typeof words === "string" ? words.split(" ") : words), "--json"],
      options,
    );
    if (!/^.+\n$/.test(out)) throw new Error(`${words} did not print one line:\n${out}${err}`);
    return { ...JSON.parse(out), exit: code };
  }

  /** Runs a step that has to succeed. */
  async function must(words: string | string[], options?: RunOptions) {
    const answer = await json(words, options);
    if (answer.exit !== 0) throw new Error(`${words} failed: ${JSON.stringify(answer)}`);
    return answer;
  }

  function write(files: Record<string, string | object>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), typeof content === "string" ? content : JSON.stringify(content));
    }
  }

  async function close(): Promise<void> {
    await run("down");
    rmSync(root, { recursive: true, force: true });
  }

  const add = (folder: string) => must(["module", "add", folder, "--yes", ...TRUST]);

  /** A real MCP client on a real `vyre mcp`. */
  async function agent(...flags: string[]): Promise<Client> {
    const client = new Client({ name: "kit", version: "1.0.0" });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", ...flags], env }));
    onTestFinished(() => client.close());
    return client;
  }

  /** Runs on a real terminal, made by `script`. Each answer is typed once its question has appeared. */
  function onTerminal(words: string[], answers: [question: string, keys: string][] = [], columns = 80) {
    const line = [process.execPath, BIN, ...words].map(quoted).join(" ");
    const child = spawn("script", ["-qec", `stty cols ${columns} rows 40; exec ${line}`, "/dev/null"], {
      cwd: root,
      env: { ...env, TERM: "xterm" },
    });
    const left = [...answers];
    return new Promise<{ screen: string; code: number | null }>((resolve) => {
      let screen = "";
      child.stdout.setEncoding("utf8").on("data", (part) => {
        screen += part;
        if (left[0] && screen.includes(left[0][0])) child.stdin.write(left.shift()?.[1] ?? "");
      });
      child.on("close", (code) => resolve({ screen, code }));
    });
  }

  return { root, home, temp, env, start, run, json, must, add, agent, onTerminal, write, close };
}

/** The files of a small module whose `start` has this body. */
export const moduleFiles = (name: string, manifest: object, body: string) => ({
  [`${name}/module.json`]: { name, version: "0.1.0", vyre: "1", description: "Keeps notes for alex.", ...manifest },
  [`${name}/index.js`]: `export default { async start(ctx) { ${body} } };`,
});
