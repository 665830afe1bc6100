import { isRecord, toFailure } from "@vyre/contract";
import { createTestContext, inspectModules, type Mode, type ModuleTool, type StudioModule } from "@vyre/tablette";
import { isReadable } from "../convert/sources.js";
import type { Report, ToolReport } from "../report.js";
import { parseInput } from "../runtime/parse-input.js";
import { sampleOf } from "./example.js";
import { inputOf } from "./json-schema.js";

const DATA_KEYS = "id label description version docs modes defaultEnabled dataSources attribution prompt settings";

async function describeTool(name: string, tool: ModuleTool, mode: Mode | undefined, url: string): Promise<ToolReport> {
  if (typeof tool.execute !== "function") throw new Error("it has no execute, so only Tablette's page can answer it");
  const { input, wrapped } = inputOf(tool.inputSchema);
  const described = { name, mode, description: String(tool.description ?? ""), input, wrapped, varies: false };
  // A refinement such as "give a or b" shows in no JSON Schema, so each optional key is tried, and then all of them.
  const [least, most] = [false, true].map((full) => Object(sampleOf(input, { url, full })));
  const examples = [least, ...Object.entries(most).map(([key, value]) => ({ ...least, [key]: value })), most];
  for (const example of examples) {
    const parsing = parseInput(tool.inputSchema, wrapped ? Object(example).input : example);
    if (
      await parsing.then(
        () => true,
        () => false,
      )
    )
      return { ...described, example, exampleFits: true };
  }
  return { ...described, example: examples[0], exampleFits: false };
}

/** Vyre has no modes, so a module offers the tools of all of them. The first definition of a name wins. */
async function describeTools(module: StudioModule): Promise<Pick<Report, "tools" | "skipped">> {
  const tools = new Map<string, ToolReport>();
  const skipped = new Map<string, string>();
  const url = module.dataSources.filter(isReadable)[0]?.endpoint.replace(/\{[^}]*\}|<[^>]*>/g, "a");
  const shapeOf = ({ description, input }: ToolReport) => JSON.stringify([description, input]);

  for (const mode of [undefined, ...module.modes]) {
    const ctx = createTestContext({ mode, enabled: new Set([module.id]), credits: [...module.attribution] });
    for (const [name, tool] of Object.entries(module.createTools(ctx))) {
      try {
        const described = await describeTool(name, tool, mode, url ?? "https://data.example/");
        const first = tools.get(name);
        if (first) first.varies ||= shapeOf(first) !== shapeOf(described);
        else tools.set(name, described);
      } catch (thrown) {
        skipped.set(name, toFailure(thrown).message);
      }
    }
  }
  const left = [...skipped].filter(([name]) => !tools.has(name));
  return { tools: [...tools.values()], skipped: left.map(([name, reason]) => ({ name, reason })) };
}

/** Everything that the checker and the importer need to know of a descriptor, as plain data. No tool is run. */
export async function inspect(descriptor: unknown): Promise<Report> {
  const issues = inspectModules([descriptor]);
  const bare = { issues, hasSurface: false, tools: [], skipped: [] };
  if (!isRecord(descriptor)) return { ...bare, descriptor: descriptor === undefined ? undefined : null };
  const data = Object.fromEntries(DATA_KEYS.split(" ").map((key) => [key, descriptor[key]]));
  if (issues.some(({ severity }) => severity === "problem")) return { ...bare, descriptor: data };
  const tools = await describeTools(descriptor as unknown as StudioModule);
  return { issues, descriptor: data, hasSurface: descriptor.Surface !== undefined, ...tools };
}
