import { createHash } from "node:crypto";
import type { CallToolResult, Tool } from "@modelcontextprotocol/server";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
import { type Caller, type CallWatch, type ToolHost, type ToolInfo, wellFormed } from "@vyre/contract";
import { wireName } from "@vyre/manifest/core";
import { describeOutput, describeTool } from "./describe.js";
import type { Upstream } from "./passed-on.js";
import { errorResult, heldResult, holdIn, passResult, toResult } from "./results.js";

/** The tools of one agent, as they were when it was made. */
export interface Catalog {
  list(): Tool[];
  call(name: string, input: unknown, watch?: CallWatch): Promise<CallToolResult>;
  upstream(watch: CallWatch): Upstream;
}

/** 64 characters, less the prefix that clients add (`mcp__vyre__`). */
const PORTABLE_NAME = /^[\w-]{1,53}$/;

/** It interprets a schema, so no code is generated from what a module wrote. */
export const validator = new CfWorkerJsonSchemaValidator();

/** `check` refuses names that are too long or collide, but a host may hold tools that never met `check`. */
function byWireName(tools: ToolInfo[]): Map<string, ToolInfo> {
  const uses = new Map<string, number>();
  const wanted = tools.map((tool) => ({ tool, name: wireName(tool.name) }));
  for (const { name } of wanted) uses.set(name, (uses.get(name) ?? 0) + 1);
  return new Map(
    wanted.map(({ tool, name }) => {
      if (uses.get(name) === 1 && PORTABLE_NAME.test(name)) return [name, tool];
      const digest = createHash("sha256").update(tool.name).digest("hex").slice(0, 8);
      return [`${name.replace(/[^\w-]/g, "_").slice(0, 44)}_${digest}`, tool];
    }),
  );
}

function outputCheck(tool: ToolInfo): ((data: unknown) => boolean) | undefined {
  const schema = describeOutput(tool);
  if (!schema) return undefined;
  const validate = validator.getValidator(structuredClone(schema));
  // Through JSON, as the client will see it: the validator throws on `undefined`.
  return (data) => validate(JSON.parse(JSON.stringify(data))).valid;
}

/** Names the tools at once, and describes them only when asked: a call does not pay for the length of the list. */
export function createCatalog(
  host: ToolHost,
  caller: Caller,
  cardLink?: (hold: string) => Promise<string | undefined>,
): Catalog {
  const all = host.tools(caller);
  const tools = byWireName(all.filter(({ serves }) => !serves));
  const checks = new Map<ToolInfo, ReturnType<typeof outputCheck>>();
  let described: Tool[] | undefined;

  return {
    list() {
      described ??= wellFormed([...tools].map(([name, tool]) => describeTool(tool, name, describeOutput(tool))));
      return described;
    },
    async call(name, input, watch) {
      // Messages and docs use a tool's dotted name, so an agent may try that too.
      const tool = tools.get(name) ?? [...tools.values()].find((candidate) => candidate.name === name);
      if (!tool) {
        const message = `there is no tool ${JSON.stringify(name.slice(0, 100))}. List the tools again, as they may have changed`;
        return errorResult({ code: "no_such_tool", message });
      }
      const answer = wellFormed(await host.call(tool.name, input, caller, watch));
      const held = holdIn(answer);
      if (held !== undefined) return heldResult(held, answer.account?.text, await cardLink?.(held));
      if (tool.mcp) return passResult(answer);
      if (!checks.has(tool)) checks.set(tool, outputCheck(tool));
      return toResult(answer, checks.get(tool));
    },
    upstream: (watch) => ({
      serving: (method) => all.filter(({ serves }) => serves === method).map(({ module }) => module),
      async request(module, method, params) {
        const tool = all.find((each) => each.module === module && each.serves === method);
        return wellFormed(await host.call(tool?.name ?? module, params, caller, watch));
      },
    }),
  };
}

/** Lists nothing, and answers every call with the reason. */
export function denyingCatalog(message: string): Catalog {
  const error = { code: "denied", message };
  return {
    list: () => [],
    call: async () => errorResult(error),
    upstream: () => ({ serving: () => [], request: async () => ({ error }) }),
  };
}
