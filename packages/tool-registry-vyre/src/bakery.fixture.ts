import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Answer, Caller, ToolHost, ToolInfo } from "@vyre/contract";
import { onTestFinished } from "vitest";

export const KIT: Caller = { who: "agent", name: "kit" };

export const info = (name: string, more: Partial<ToolInfo> = {}): ToolInfo => ({
  name,
  module: name.split(".")[0] ?? "",
  description: `The ${name} tool`,
  input: { type: "object" },
  examples: [],
  reach: "anyone",
  ...more,
});

/** A host with Northwind Bakery's tools, which records the calls that reach it. */
export function bakeryHost() {
  const listeners = new Set<() => void>();
  const calls: [string, unknown, Caller][] = [];
  let tools = [
    info("bakery.orders"),
    info("bakery.target", { reach: "asked" }),
    info("bakery.flour", { outward: "pay" }),
    info("gate.status", { readOnly: true }),
  ];
  const answers: Record<string, Answer> = {
    "bakery.flour": { held: "hold-1" },
    "bakery.target": { error: { code: "not_asked", message: "alex did not ask for this" } },
  };
  const host: ToolHost = {
    tools: () => tools,
    async call(tool, input, caller) {
      calls.push([tool, input, caller]);
      return answers[tool] ?? { data: tool };
    },
    onToolsChanged(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const change = (edit: (tools: ToolInfo[]) => ToolInfo[]): void => {
    tools = edit(tools);
    for (const listener of listeners) listener();
  };
  return { host, calls, listeners, change };
}

/** A temporary home, and a way to write a file in it: by default, kit's profile. */
export function temporaryHome() {
  const home = mkdtempSync(join(tmpdir(), "vyre-profiles-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const write = (text: string, path = "profiles/kit/profile.yml"): string => {
    const file = join(home, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  };
  return { home, write };
}
