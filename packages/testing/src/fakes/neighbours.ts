import { isRecord, type Manifest, type ModuleStatus, type Outward, VyreError } from "@vyre/contract";
import type { DoorUse, Host } from "@vyre/host";
import { requirements } from "@vyre/manifest";
import { compileSchema } from "@vyre/schema";
import minVersion from "semver/ranges/min-version.js";
import type { Fakes, Script } from "./fakes.js";

const OUTWARD: readonly Outward[] = ["send", "post", "pay", "delete"];

/** A misspelt key or value would leave the tool open to everyone, and the test would prove nothing. */
const FAKE_TOOL = {
  type: "object",
  additionalProperties: false,
  properties: {
    reach: { enum: ["anyone", "asked", "modules", "hook"] },
    outward: { enum: OUTWARD },
    ...Object.fromEntries(
      ["run", "description", "input", "output", "examples", "summary", "cost"].map((key) => [key, {}]),
    ),
  },
};

const fakeToolProblems = (tool: unknown): string[] =>
  compileSchema(FAKE_TOOL, { root: "its definition" })(JSON.parse(JSON.stringify(tool) ?? "null"));

/** A row of `ctx.modules.status()` for a module that is not under test. */
export type Neighbour = Partial<ModuleStatus> & { name: string };

/** The modules that the test names, and whatever else the manifest requires. */
export function peersOf(manifest: Manifest, given: readonly Neighbour[] = []): ModuleStatus[] {
  const required = requirements(manifest)
    .filter(([other]) => !given.some((row) => row.name === other))
    .map(([other, range = "*"]) => ({ name: other, version: lowestIn(range) }));
  return [...given, ...required]
    .filter((row) => row.name !== manifest.name)
    .map((row) => ({ version: "0.0.0", state: "running", use: { calls: 0, lastUsed: null }, ...row }));
}

function lowestIn(range: string): string {
  try {
    return minVersion(range)?.version ?? "0.0.0";
  } catch {
    // Nothing meets a range that cannot be read, and the host says so.
    return "0.0.0";
  }
}

/** Other modules' tools. */
export function fakeTools(host: Host, script: Script, module: string) {
  let undos: (() => void)[] = [];
  const isMissing = (tool: string): boolean =>
    !tool.startsWith(`${module}.`) && !host.tools().some(({ name }) => name === tool);

  return {
    /** Takes the place of those supplied before. */
    supply(tools: Fakes["tools"] = {}): void {
      for (const [name, tool] of Object.entries(tools)) {
        const problems = fakeToolProblems(tool);
        if (problems.length > 0)
          throw new VyreError("bad_input", `the fake tool ${name} is not usable: ${problems.join("; ")}`);
      }
      for (const undo of undos) undo();
      undos = Object.entries(tools)
        .filter(([name]) => isMissing(name))
        .map(([name, tool]) => host.provide({ ...tool, name, run: tool.run ?? (() => null) }));
    },
    onDoor({ door, args: { tool, req } }: DoorUse): void {
      if (door === "call" && isMissing(String(tool))) script.defaults++;
      if (door !== "gate.request" || !isRecord(req) || !isMissing(String(req.via))) return;
      // The sender is taken to be installed, so that the request is held as it would be.
      const outward = OUTWARD.find((kind) => kind === req.kind) ?? "send";
      undos.push(host.provide({ name: String(req.via), outward, run: () => ({ ok: true }) }));
    },
  };
}
