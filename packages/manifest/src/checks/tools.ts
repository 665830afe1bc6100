import { MAX_WIRE_NAME, wireName } from "../names.js";
import { draftTools, type Rule } from "./rule.js";

/** Every tool is the module's own, says who may call it, and has a name that MCP clients take. */
export const tools: Rule = (manifest, report) => {
  const { name: module } = manifest;
  const byWireName = new Map<string, string>();
  draftTools(manifest).forEach(({ name: tool, reach, outward }, index) => {
    const at = ["does", "tools", index];
    if (reach === "person") report([...at, "reach"], "reach-person", {});
    if (tool === undefined) return;
    const isBare = typeof manifest.does?.tools?.[index] === "string";
    if (isBare) report(at, "tool-not-object", { tool });
    if (outward && (reach === "modules" || reach === "hook"))
      report([...at, "reach"], "outward-reach", { tool, reach });
    if (module && !tool.startsWith(`${module}.`))
      report(isBare ? at : [...at, "name"], "tool-prefix", { tool, module });

    const wire = wireName(tool);
    const first = byWireName.get(wire) ?? tool;
    byWireName.set(wire, first);
    if (first !== tool) report(at, "wire-name-collision", { first, second: tool, wire });
    if (wire.length > MAX_WIRE_NAME)
      report(at, "wire-name-too-long", { tool, length: wire.length, limit: MAX_WIRE_NAME });
  });
  manifest.needs?.tools?.forEach((tool, index) => {
    if (tool.includes("*")) report(["needs", "tools", index], "needs-tools-wildcard", { tool });
  });
};
