import { isDeepStrictEqual } from "node:util";
import { toolEntries } from "@vyre/manifest";
import type { Grants, Server } from "@vyre/mcp-driver";
import type { Release } from "../home/releases.js";
import type { CardLine, Widened } from "./card-type.js";
import { line } from "./lines.js";

// What a card says of an MCP server. It has dozens of tools and none of a module's doors, so its lines are its own.

const folderLine = ({ path, write }: Grants["folders"][number]): CardLine =>
  line(write ? `Reads and changes the files in ${path}` : `Reads the files in ${path}`);

const keyLine = ({ variable, hosts }: Grants["keys"][number]): CardLine =>
  line(`Uses the key ${variable}, unseen, on ${hosts.join(", ") || "no host until you allow one"}`);

/** What it is started with. These are the person's own words, and the server sees them. */
const startLines = ({ args, env }: Grants): CardLine[] => [
  ...(args.length > 0 ? [line("Starts with the arguments", args.join(" "))] : []),
  ...Object.entries(env).map(([name, value]) => line(`Sees the variable ${name}`, value)),
];

/** The lines of a server's card, by section. */
export function serverLines(
  { manifest, tools: records }: Pick<Release, "manifest" | "tools">,
  grants: Grants,
  isRemote: boolean,
) {
  const tools = toolEntries(manifest).filter((tool) => records.some(({ name, mcp }) => mcp && name === tool.name));
  const list = (words: string, isHeld: boolean): CardLine[] => {
    const names = tools
      .filter(({ outward }) => Boolean(outward) === isHeld)
      .map((tool) => tool.name.slice(manifest.name.length + 1));
    return names.length > 0
      ? [line(`${names.length} ${names.length === 1 ? "tool" : "tools"}${words}`, names.join(", "))]
      : [];
  };
  const held = list(". An agent's call waits for your approval", true);
  const network = isRemote
    ? [line(`Runs at ${grants.hosts.join(", ")}, which sees every call`)]
    : grants.hosts.length === 0
      ? [line("None. A host that it asks for is refused, and offered to you")]
      : [
          line(`Reads from ${grants.hosts.join(", ")}`),
          line("Each write there waits for your approval, as the exact request"),
        ];
  return {
    outward: held,
    keys:
      isRemote && grants.keys.length === 0
        ? [line("Acts as whoever you sign in as, if it asks you to")]
        : grants.keys.map(keyLine),
    network,
    files: grants.folders.map(folderLine),
    tools: list(isRemote || grants.folders.some(({ write }) => write) ? ", marked as reads and not held" : "", false),
    runs: startLines(grants),
  };
}

/** What a server is given now and was not before, beyond what a manifest can say. */
export function grantsWidened(name: string, before: Grants, after: Grants): Widened[] {
  const had = (path: string, write: boolean) =>
    before.folders.some((old) => old.path === path && (old.write || !write));
  const isBound = (variable: string, host: string) =>
    before.keys.some((old) => old.variable === variable && old.hosts.includes(host));
  const startedBefore = startLines(before);
  const lines = [
    ...after.folders.filter(({ path, write }) => !had(path, write)).map(folderLine),
    ...after.keys.flatMap(({ variable, hosts }) =>
      hosts.filter((host) => !isBound(variable, host)).map((host) => line(`Sends the key ${variable} to ${host}`)),
    ),
    ...startLines(after).filter((now) => !startedBefore.some((old) => isDeepStrictEqual(old, now))),
  ];
  return lines.map((each) => ({ kind: "server", name, ...each }));
}

/** Each recorded tool that is now described otherwise, with the new text whole: agents will read all of it. */
export function toolChanges(before: Server, after: Server): Widened[] {
  return after.tools.flatMap((tool) => {
    const old: Record<string, unknown> | undefined = before.tools.find(({ name }) => name === tool.name);
    if (!old) return [];
    const now: Record<string, unknown> = tool;
    return Object.keys({ ...old, ...now })
      .filter((key) => !isDeepStrictEqual(old[key], now[key]))
      .map((key) => {
        const says = typeof now[key] === "string" ? now[key] : JSON.stringify(now[key] ?? null);
        const name = `${after.name}.${tool.name}`;
        return { kind: "server" as const, name, ...line(`${name} has changed its ${visibleKey(key)}`, says) };
      });
  });
}

const visibleKey = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
