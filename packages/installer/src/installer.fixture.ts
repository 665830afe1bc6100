import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Manifest } from "@vyre/contract";
import { onTestFinished } from "vitest";
import { type HomeOptions, openHome } from "./home.fixture.js";

export function temporaryFolder(): string {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "vyre-installer-é #")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function folderOf(files: Record<string, string>, root = temporaryFolder()): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export const STEP_1 = "CREATE TABLE notes_rows (text TEXT)";
export const STEP_2 = "ALTER TABLE notes_rows ADD COLUMN day TEXT";

interface Notes extends Partial<Manifest> {
  steps?: string[];
  /** More code for `start`. */
  start?: string;
  /** The entry of `notes.add`, besides its name. */
  add?: object;
}

/** A small module whose one tool stores a row, and answers its version and every row. */
export function notes({ name = "notes", steps = [STEP_1], start = "", add, ...manifest }: Notes = {}): string {
  const tools = [{ name: `${name}.add`, summary: "keep a note", ...add }];
  const whole = {
    name,
    version: "1.0.0",
    vyre: "1",
    description: "Notes.",
    ...manifest,
    does: { tools, ...manifest.does },
  };
  const code = `export default { async start(ctx) {
    ctx.store.migrate(${JSON.stringify(steps)});
    ctx.tool("notes.add", { description: "Keep a note", examples: [{ input: {} }], async run({ text }) {
      if (text) await ctx.store.exec("INSERT INTO notes_rows (text) VALUES (?)", [text]);
      return [ctx.version, ...(await ctx.store.query("SELECT text FROM notes_rows")).map((row) => row.text)];
    } });
    ${start}
  } };`;
  const renamed = code.replaceAll("notes_", `${name}_`).replaceAll("notes.", `${name}.`);
  return folderOf({ "module.json": JSON.stringify(whole), "index.js": renamed });
}

/** A home that is closed when the test ends. */
export async function testHome(options: HomeOptions = {}, home = temporaryFolder()) {
  const parts = await openHome(home, options);
  const { installer, host } = parts;
  onTestFinished(parts.close);
  return {
    ...parts,
    add: async (source: string, trusted?: boolean) =>
      installer.install((await installer.stage(source, { trusted })).id),
    update: async (source?: string) => installer.update((await installer.stage(source, { name: "notes" })).id),
    async note(text?: string, name = "notes") {
      const answer = await host.call(`${name}.add`, text ? { text } : {}, { who: "person", name: "cli" });
      return answer.data ?? answer.error;
    },
  };
}
