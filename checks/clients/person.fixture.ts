import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import type { TestContext } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { CLIENTS } from "./clients.fixture.js";
import { type Model, scriptedModel } from "./model.fixture.js";

if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal))) {
  throw new Error("These tests run other people's programs, so only with no network. Use: npm run test:clients");
}

export const PINNED = join(import.meta.dirname, "fixtures/node_modules");
export const SCRIPT = join(ROOT, "apps/cli/bin/vyre.js");

/** A person with a new home, a project, one client, and `vyre` on their `PATH`. */
export function personWith(name: string, { onTestFinished }: TestContext) {
  const client = CLIENTS[name];
  const HOME = mkdtempSync(join(tmpdir(), "vyre-client-"));
  const [cwd, bin] = [join(HOME, "bakery"), join(HOME, "bin")];
  for (const folder of [cwd, bin]) mkdirSync(folder);
  symlinkSync(SCRIPT, join(bin, "vyre"));
  const PATH = [bin, join(PINNED, ".bin"), dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const env = { HOME, PATH, SHELL: "/bin/bash", NO_COLOR: "1", VYRE_KEYCHAIN: "off" };

  const sh = async (line: string) =>
    (await promisify(execFile)("sh", ["-c", `exec </dev/null\n${line}`], { cwd, env })).stdout;
  const vyre = async (words: string) => JSON.parse(await sh(`vyre ${words} --json`));
  onTestFinished(async () => {
    await vyre("down");
    rmSync(HOME, { recursive: true, force: true, maxRetries: 5 });
  });

  /** Pastes a snippet into the file that it names, beside what is there. */
  function paste({ file, text }: { file: string; text: string }): void {
    const path = resolve(cwd, file.replace(/ \(.*/, "").replace(/^~/, HOME));
    mkdirSync(dirname(path), { recursive: true });
    const before = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
    writeFileSync(path, before ? JSON.stringify({ ...before, ...JSON.parse(text) }) : text);
  }

  /** Types one prompt. `setUp` runs first, once the client's own settings are in place. */
  async function prompt(words: string, setUp: () => Promise<unknown>, script: (model: Model) => Promise<void>) {
    const { url, played, close } = await scriptedModel(client.format, script);
    onTestFinished(close);
    for (const [file, settings] of Object.entries(client.files?.(url) ?? {}))
      paste({ file, text: JSON.stringify(settings) });
    await setUp();
    const ended = sh(`${client.command(url)} '${words}' 2>&1`).catch((error) => error.stdout);
    const early = ended.then((output) => Promise.reject(new Error(`${name} left before the script ended:\n${output}`)));
    try {
      await Promise.race([played, early]);
    } finally {
      await ended;
    }
    expectDone(await ended);
  }

  return { client, sh, vyre, paste, prompt };
}

function expectDone(output: string): void {
  if (!output.includes("Done.")) throw new Error(`The client did not show the model's last words:\n${output}`);
}
