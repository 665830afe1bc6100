import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const launch = { command: "/opt/vyre", args: ["mcp"] };

/** A temporary home with these files in it, and a project `bakery`. An object is written as JSON. */
export function personWith(files: Record<string, string | Buffer | object> = {}, env: Record<string, string> = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "vyre-person-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const write = (name: string, content: string | Buffer | object) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    const isText = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(home, name), isText ? content : JSON.stringify(content, null, 2));
  };
  mkdirSync(join(home, "bakery"));
  for (const [name, content] of Object.entries(files)) write(name, content);
  const person = { home, cwd: join(home, "bakery"), env, platform: "linux" as const };
  return { home, person, write, read: (name: string) => readFileSync(join(home, name), "utf8") };
}
