import type { Tool } from "@modelcontextprotocol/client";
import { CONTRACT_VERSION, type Json, type Manifest, type McpMethod, type ToolRecord } from "@vyre/contract";
import { schemaProblems } from "@vyre/schema";

/** A secret that a server takes from a variable. The variable holds only a placeholder. */
export interface ServerKey {
  variable: string;
  /** Where in a request the placeholder is swapped, as for `vault set --auth`. */
  auth: string;
  hosts: string[];
}

/** What the person gives a server. In `args`, `env` and `headers`, `${VARIABLE}` of a key is its placeholder. */
export interface Grants {
  args: string[];
  env: Record<string, string>;
  hosts: string[];
  keys: ServerKey[];
  /** Real paths. */
  folders: { path: string; write: boolean }[];
  /** The tools that the person marked as reads. */
  reads: string[];
  /** The file to run, when the person chose one. */
  entry?: string;
  /** For a remote server. */
  headers?: Record<string, string>;
  /** Leaves out every tool but these. */
  only?: string[];
  /** Leaves out these tools. */
  except?: string[];
}

/** What a server said of itself. */
export interface Survey {
  tools: Tool[];
  /** The other requests that it takes, each with its recorded answer, or `null` when it is asked afresh. */
  serves: Partial<Record<McpMethod, Json>>;
}

/** An MCP server as the person agreed to it. It is `server.json` in the module's folder, so the hash covers it. */
export interface Server extends Survey {
  format: 1;
  name: string;
  version: string;
  description: string;
  /** A local server's program, from the module's folder. */
  entry?: string;
  /** A remote server's address. */
  url?: string;
  grants: Grants;
}

/** Whether a call to a tool is held: it may write where the way out cannot see, at the vendor or in a folder. */
export function isHeld({ url, grants }: Pick<Server, "url" | "grants">, { name, annotations }: Tool): boolean {
  const actsUnseen = url !== undefined || grants.folders.some(({ write }) => write);
  return actsUnseen && annotations?.readOnlyHint !== true && !grants.reads.includes(name);
}

const firstSentence = (text = ""): string => (text.trim().split(/\n|(?<=\.) /)[0] ?? "").slice(0, 100);

/** The tool that stands for a request such as `prompts/get`. */
export const toolFor = (server: string, method: string): string => `${server}.${method.replaceAll("/", ".")}`;

/** A tool of the server's own keeps its name. */
const methodsOf = ({ name, tools, serves }: Server): McpMethod[] =>
  (Object.keys(serves) as McpMethod[]).filter(
    (method) => !tools.some((tool) => `${name}.${tool.name}` === toolFor(name, method)),
  );

const HELD = "If this changes anything outside, that request is held for the person's approval.";

/** The tools that the host lists for a server: its own, as it spells them, and one for each other request. */
export function recordsOf(server: Server): ToolRecord[] {
  const { name, tools, url, grants, serves } = server;
  const sendsRequests = url === undefined && grants.hosts.length > 0;
  const anything = { type: "object" };
  return [
    ...tools.map((tool) => ({
      name: `${name}.${tool.name}`,
      description: [sendsRequests && !isHeld(server, tool) && HELD, tool.description].filter(Boolean).join("\n"),
      // A schema that Vyre cannot check is left to the server, which checks its input in any case.
      input: schemaProblems(tool.inputSchema).length === 0 ? tool.inputSchema : anything,
      ...(tool.outputSchema && { output: tool.outputSchema }),
      examples: [],
      mcp: tool,
    })),
    ...methodsOf(server).map((method) => ({
      name: toolFor(name, method),
      description: method,
      input: anything,
      examples: [],
      serves: method,
      ...(serves[method] && { answer: serves[method] }),
    })),
  ];
}

/** The manifest by which the host, the vault and the card treat a server as any other module. */
export function manifestOf(server: Server): Manifest {
  const { name, version, description, tools, grants } = server;
  const own = tools.map((tool) => ({
    name: `${name}.${tool.name}`,
    summary: firstSentence(tool.description),
    ...(isHeld(server, tool) && { outward: "send" as const }),
  }));
  const credentials = grants.keys.map(({ variable, ...binding }) => ({
    id: variable,
    kind: "token",
    provider: name,
    purpose: `its variable ${variable}`,
    ...binding,
  }));
  return {
    name,
    version,
    vyre: CONTRACT_VERSION,
    description,
    roles: ["box", "local", "mac"],
    does: { tools: [...own, ...methodsOf(server).map((method) => ({ name: toolFor(name, method) }))] },
    needs: { network: grants.hosts, credentials },
  };
}

/** Fills in each `${NAME}` that `values` has. Any other stays as it is. */
export const expand = (text: string, values: Record<string, string>): string =>
  text.replace(/\$\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? whole) : whole,
  );
