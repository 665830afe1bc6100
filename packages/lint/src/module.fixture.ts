import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { checkModule } from "./index.js";

export type Files = Record<string, string | Buffer | { link: string } | null>;

export const BASE = { name: "bakery", version: "0.1.0", vyre: "1", description: "Takes orders." };

/** An entry file whose `start` holds `body`, on line 3. */
export const entry = (body = "", top = "") => `${top}\nexport default { async start(ctx) {\n${body}\n} };\n`;

/** Writes a module that passes, changed by `files` and `manifest`. It is removed when the test ends. */
export function moduleWith(files: Files = {}, manifest: object = {}): string {
  const parent = mkdtempSync(join(tmpdir(), "vyre-lint-"));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const dir = join(parent, "caf\u00e9 #1 100%");
  const all: Files = {
    "module.json": JSON.stringify({ ...BASE, ...manifest }, null, 2),
    "index.js": entry(),
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "string" || Buffer.isBuffer(content)) writeFileSync(path, content);
    else if (content) symlinkSync(content.link, path);
  }
  return dir;
}

/** The codes found in a module. A string stands for its entry file. */
export function codesOf(files: Files | string, manifest?: object): string[] {
  const dir = moduleWith(typeof files === "string" ? { "index.js": files } : files, manifest);
  return checkModule(dir).findings.map(({ code }) => code);
}
