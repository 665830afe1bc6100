import type { Manifest, SettingEntry, ToolRecord } from "@vyre/contract";
import { wireName } from "@vyre/manifest";
import type { ModuleSettingSpec } from "@vyre/tablette";
import type { DescriptorData } from "@vyre/tablette/node";
import type { Report } from "../report.js";
import type { ToolSource } from "../runtime/start.js";
import { type LeftOut, leftOutOfCode } from "./left-out.js";
import { moduleNameOf, settingNamer, toolNamer } from "./names.js";
import { convertSources } from "./sources.js";
import { plainMarks, plainSchema, summaryOf, withoutHtml } from "./wording.js";

/** Everything that the module's files are written from. */
export interface Plan {
  manifest: Manifest;
  tools: (ToolRecord & { source: ToolSource })[];
  /** The Vyre key of each Tablette setting. */
  settingKeys: Record<string, string>;
  credits: string[];
  leftOut: LeftOut[];
}

function settingOf(spec: ModuleSettingSpec, key: string): SettingEntry {
  const help = spec.description ?? (spec.placeholder ? `For example: ${spec.placeholder}` : "");
  return {
    key,
    label: plainMarks(spec.label),
    type: spec.type === "boolean" ? "bool" : spec.type,
    default: spec.default,
    levels: ["account"],
    apply: "live",
    help: plainMarks(help) || undefined,
    secret: spec.secret || undefined,
  };
}

/** Decides what a package becomes. */
export function planModule(descriptor: DescriptorData, report: Report, code: string): Plan {
  const name = moduleNameOf(descriptor.id);
  const nameTool = toolNamer(descriptor.id, name);
  const named = report.tools.map((tool) => [tool, nameTool(tool.name)] as const);
  const wireNames = new Map(named.map(([tool, vyreName]) => [tool.name, wireName(vyreName)]));
  wireNames.set(`${descriptor.id}_*`, `${name}_*`);
  const forAgents = (text: string) =>
    plainMarks(text.replace(/[\w-]+(?:(?<=_)\*)?/g, (word) => wireNames.get(word) ?? word));

  const tools = named.map(([tool, vyreName]) => ({
    name: vyreName,
    description: forAgents(tool.description.trim() || `${tool.name}, from ${descriptor.label}`),
    input: plainSchema(tool.input),
    examples: [{ input: tool.example }],
    source: { name: tool.name, mode: tool.mode, wrapped: tool.wrapped || undefined },
  }));

  const nameSetting = settingNamer(name);
  const settings = (descriptor.settings ?? []).map((spec) => [spec, nameSetting(spec.key)] as const);
  const { network, leftOut } = convertSources(descriptor.dataSources);
  const credits = [...new Set(descriptor.attribution.map(withoutHtml).map(plainMarks))].filter(Boolean);
  const creditText = credits.length > 0 ? ["Credit the data that you use:", ...credits].join("\n- ") : "";
  const instructions = [forAgents(descriptor.prompt.trim()), creditText].filter(Boolean).join("\n\n");

  const manifest: Manifest = {
    $schema: "https://vyre.run/schema/module-1.json",
    name,
    version: descriptor.version,
    vyre: "1",
    description: plainMarks(descriptor.description).replace(/\s+/g, " ").trim(),
    does: { tools: tools.map((tool) => ({ name: tool.name, summary: summaryOf(tool.description), reach: "anyone" })) },
    settings: settings.length > 0 ? settings.map(([spec, key]) => settingOf(spec, key)) : undefined,
    needs: network.length > 0 ? { network } : undefined,
    "x-instructions": instructions || undefined,
  };
  const settingKeys = Object.fromEntries(settings.map(([spec, key]) => [spec.key, key]));
  return { manifest, tools, settingKeys, credits, leftOut: [...leftOut, ...leftOutOfCode(report, code)] };
}
