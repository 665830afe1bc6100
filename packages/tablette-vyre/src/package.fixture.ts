import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { probeWall } from "@vyre/sandbox";
import { afterAll } from "vitest";

export const WEATHER = fileURLToPath(new URL("../../../examples/tablette-weather", import.meta.url));

/** One probe for a test file. Tests that are not about the wall also run where there is none. */
export const wall = await probeWall();
export const load = { wall, trusted: true };
/** All that a faultless import finds on this machine. */
export const FAULTLESS = wall.kind === "none" ? [{ code: "no-wall" }] : [];

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tablette-vyre-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A temporary folder of these files. An object is written as JSON. */
export function folderOf(files: Record<string, string | object> = {}): string {
  const dir = mkdtempSync(join(scratch, "folder-"));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return dir;
}

export function install(dir: string, name: string, from: string): void {
  mkdirSync(dirname(join(dir, "node_modules", name)), { recursive: true });
  symlinkSync(realpathSync(from), join(dir, "node_modules", name));
}

/** A built package with the id north-side. `head` is code above the descriptor, and `fields` ends the descriptor. */
export function packageOf({ head = "", fields = "", files = {} as Record<string, string | object> }): string {
  const dir = folderOf({
    "package.json": {
      name: "@tablette/module-north-side",
      version: "0.1.0",
      type: "module",
      studioModule: { id: "north-side", entry: "./dist/index.js", export: "northSide" },
      peerDependencies: { "@tablette/module-sdk": "^0.1.0" },
    },
    "dist/index.js": `${head}
      const defaults = {
        id: "north-side", label: "North side", description: "Reads the north side.", version: "0.1.0", docs: "/modules/n",
        modes: ["sketch"], defaultEnabled: true, dataSources: [], attribution: [], prompt: "", createTools: () => ({}),
      };
      export const northSide = { ...defaults, ${fields} };`,
    ...files,
  });
  install(dir, "zod", join(WEATHER, "node_modules/zod"));
  return dir;
}
