import { messageOf } from "./errors.js";
import { isModuleId, isRecord, problem } from "./schema.js";
import { createTestContext } from "./test-context.js";
import { type Issue, MODES, type Mode } from "./types.js";

/** The path of the module that first offered a tool, by mode and tool name. */
export type ToolOwners = Map<string, string>;

/** Calls `createTools` with no mode and then in each one. The same fault may be yielded once for each mode. */
export function* toolIssues(module: Record<string, unknown>, path: string, owners: ToolOwners): Generator<Issue> {
  const { id, modes, createTools } = module;
  if (typeof createTools !== "function") return;
  const isListed = (mode?: Mode) => mode === undefined || (Array.isArray(modes) && modes.includes(mode));
  const at = `${path}.createTools`;

  for (const mode of [undefined, ...MODES]) {
    let tools: unknown;
    try {
      tools = createTools.call(module, createTestContext({ mode, enabled: new Set(isModuleId(id) ? [id] : []) }));
    } catch (thrown) {
      const fix = "Only build tools there, with or without settings and a mode";
      if (isListed(mode)) yield problem("tools-threw", at, `threw: ${messageOf(thrown)}`, fix);
      continue;
    }
    // An async createTools that fails must not become an unhandled rejection in the caller.
    if (tools instanceof Promise) tools.catch(() => {});
    if (!isRecord(tools) || tools instanceof Promise) {
      const message = "must return an object of tools, synchronously";
      if (isListed(mode)) yield problem("wrong-type", at, message, "Return {} when there are none");
      continue;
    }

    for (const [name, tool] of Object.entries(tools)) {
      const toolPath = `${path}.tools.${name}`;
      if (isModuleId(id) && !name.startsWith(`${id}_`)) {
        yield problem("tool-prefix", toolPath, `must start with "${id}_"`, `Rename it ${id}_${name}`);
      }
      if (!isRecord(tool)) yield problem("wrong-type", toolPath, "must be a tool", "Build it with tool() from ai");
      if (mode === undefined || !isListed(mode)) continue;
      const owner = owners.get(`${mode} ${name}`);
      if (owner) yield problem("duplicate-tool", toolPath, `is also a tool of ${owner}`, "Rename one");
      else owners.set(`${mode} ${name}`, path);
    }
  }
}
