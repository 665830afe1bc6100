import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { type Call, Context, Loader, Registry, type RowChange, type ToolOptions } from "./index.js";

/** Boots a registry with these rows beside it. `errors` collects what had no caller to go to. */
export async function boot(...rows: RowChange[]) {
  const errors: unknown[] = [];
  const loader = new Loader(new Context({ onError: (error) => errors.push(error) }));
  const ctx = await loader.layer([{ id: "tools", plugin: Registry }, ...rows]).boot();
  onTestFinished(() => loader.shutdown());
  return { loader, ctx, tools: ctx.get("tools"), errors };
}

/** A tool that answers its own name. */
export const tool = (name: string, more: Partial<ToolOptions> = {}): ToolOptions => ({
  name,
  description: `The ${name} tool`,
  handler: () => name,
  ...more,
});

export const call = (name: string, more: Partial<Call> = {}): Call => ({ id: "c1", name, sessionId: "s1", ...more });

/** Waits until everything that can run without the outside world has run. */
export const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** A temporary folder that holds these files. */
export function folder(files: Record<string, string | Buffer> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tool-registry-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}
