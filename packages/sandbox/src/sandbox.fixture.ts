import { chmodSync, copyFileSync, cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { afterAll, beforeAll, onTestFinished, type TestContext, vi } from "vitest";
import { probeWall, type SandboxOptions, spawnSandbox, type Wall } from "./index.js";
import { addonFolder } from "./native.js";
import type { WallKind } from "./walls/wall.js";

export const WALLS: WallKind[] =
  process.platform === "darwin" ? ["seatbelt"] : ["bubblewrap", "namespaces", "landlock"];

const probed = new Map<WallKind, Wall>();

/** Skips the test where the wall is missing, except in CI, where that is a failure. */
export async function needWall(kind: WallKind, { skip }: TestContext): Promise<Wall> {
  const wall = probed.get(kind) ?? (await probeWall({ only: kind }));
  probed.set(kind, wall);
  if (wall.kind === kind) return wall;
  // `VYRE_WALL` says that this machine has that wall alone.
  if (process.env.CI && kind === (process.env.VYRE_WALL ?? kind))
    throw new Error(`CI needs the ${kind} wall: ${wall.reason}. ${wall.fix}`);
  return skip(`no ${kind} wall: ${wall.reason}`);
}

/** A folder, removed after the test, whose name has every character that a shell, a flag or a URL might trip on. */
export function awkwardFolder(): string {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), `vyre é, #'"$x -`));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Bundles both ends of the package once for a test file, as a host program would ship them. */
export function useSandboxes() {
  let built: string;
  beforeAll(async () => {
    built = mkdtempSync(join(tmpdir(), "vyre-built-"));
    chmodSync(built, 0o755);
    const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));
    // An ordinary user may have no way into the checkout.
    const addon = addonFolder();
    if (addon) cpSync(addon, join(built, "node_modules/@koromix", basename(addon)), { recursive: true });
    await build({
      entry: { child: source("child.ts"), host: source("index.ts"), launcher: source("launcher.ts") },
      outDir: join(built, "dist"),
      outExtension: () => ({ js: ".cjs" }),
      format: "cjs",
      shims: true,
      target: "node20",
      noExternal: [/@vyre/],
      esbuildOptions: (options) => {
        options.alias = { "@vyre/contract": source("../../contract/src/index.ts") };
      },
      config: false,
      silent: true,
    });
  });
  afterAll(() => rmSync(built, { recursive: true, force: true }));

  /** Writes a child's script, in which `host` is the channel and `fs` is at hand. */
  const layOut = (script: string) => {
    const root = awkwardFolder();
    const [code, write] = [join(root, "code"), join(root, "data")];
    for (const folder of [code, write]) mkdirSync(folder);
    copyFileSync(join(built, "dist/child.cjs"), join(code, "child.cjs"));
    const entry = join(code, "entry.cjs");
    writeFileSync(entry, `const fs = require("node:fs"), host = require("./child.cjs").connect();\n${script}`);
    return { root, entry, read: [code], write };
  };

  const start = (script: string, options: Partial<SandboxOptions> = {}) => {
    const paths = layOut(script);
    const messages: unknown[] = [];
    const output: string[] = [];
    const sandbox = spawnSandbox({
      wall: { kind: "none" },
      ...paths,
      onMessage: (message) => void messages.push(message),
      onRequest: (message) => message,
      onOutput: (line, stream) => void output.push(`${stream}: ${line}`),
      ...options,
    });
    onTestFinished(async () => {
      sandbox.kill();
      await sandbox.exited;
    });
    const first = () =>
      eventually(() => {
        if (messages.length === 0) throw new Error(`no message yet. ${output.join("\n")}`);
        return messages[0];
      });
    return { ...paths, sandbox, messages, output, first };
  };

  return { start, layOut, hostBundle: () => join(built, "dist/host.cjs") };
}
