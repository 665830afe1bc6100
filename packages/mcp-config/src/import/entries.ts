import { dirname, resolve, sep } from "node:path";
import { isRecord, VyreError } from "@vyre/contract";
import { readSettings, type Settings, valueAt } from "../files/file.js";
import type { Path } from "../files/format.js";
import { type Person, switchesOf } from "../files/places.js";

/** One server, as it is written in a client's file. */
export interface Entry {
  file: string;
  /** The keys that lead to the table of servers that holds it. */
  table: Path;
  name: string;
  /** Its settings. They may hold a key, so never show them. */
  written: unknown;
}

/** Ends the reading of one entry, which then stays as it is. The reason follows the entry's name in a list. */
export function leaveAlone(reason: string): never {
  throw new VyreError("unsupported", reason);
}

/** Where clients have kept their servers. `mcp.servers` is both a path and, in VS Code's settings, one key. */
const TABLES: Path[] = [["mcpServers"], ["servers"], ["mcp_servers"], ["mcp", "servers"], ["mcp.servers"], ["mcp"]];

const isServer = (value: unknown): boolean =>
  isRecord(value) && ["command", "url", "httpUrl", "serverUrl"].some((key) => key in value);

function entriesAt(file: string, settings: Settings, table: Path): Entry[] {
  const servers = valueAt(settings, table);
  return Object.entries(isRecord(servers) ? servers : {})
    .filter(([, written]) => table.at(-1) !== "mcp" || isServer(written))
    .map(([name, written]) => ({ file, table, name, written }));
}

const listAt = (settings: Settings, ...path: string[]): unknown[] => [valueAt(settings, path) ?? []].flat();

const namesWhere = (table: unknown, fits: (value: unknown) => boolean): string[] =>
  Object.entries(isRecord(table) ? table : {}).flatMap(([name, value]) => (fits(value) ? name : []));

/** A file's entries, those of the person's present project first. */
export function entriesOf(file: string, person: Person) {
  const { cwd } = person;
  const settings = readSettings(file);
  const beside = switchesOf(file, person).map(readSettings);
  const projects = Object.keys(isRecord(settings.projects) ? settings.projects : {});
  const here = projects.filter((project) => `${cwd}${sep}`.startsWith(`${resolve(project)}${sep}`));
  const nearest = here.sort((a, b) => b.length - a.length)[0];
  const ofProject = (project: string) => entriesAt(file, settings, ["projects", project, "mcpServers"]);
  const allowed = valueAt(settings, ["mcp", "allowed"]);
  const entries = [
    ...(nearest ? ofProject(nearest) : []),
    ...TABLES.flatMap((table) => entriesAt(file, settings, table)),
  ];
  return {
    entries,
    elsewhere: projects.filter((project) => project !== nearest).flatMap(ofProject),
    /** The names that this file switches off, whichever file their entries are in. */
    off: [
      ...listAt(settings, "mcp", "excluded"),
      ...(Array.isArray(allowed) ? entries.map(({ name }) => name).filter((name) => !allowed.includes(name)) : []),
      ...["disabledMcpServers", "disabledMcpjsonServers"].flatMap((key) =>
        listAt(settings, "projects", nearest ?? "", key),
      ),
      ...beside.flatMap((other) => listAt(other, "disabledMcpjsonServers")),
      ...[...TABLES.map((table) => valueAt(settings, table)), ...beside].flatMap((table) =>
        namesWhere(table, (written) => Object(written).enabled === false || Object(written).disabled === true),
      ),
    ].map((name) => String(name).toLowerCase()),
    /** The tools that it switches off, as `server_tool`, in which `*` stands for anything. */
    toolsOff: [
      ...namesWhere(settings.tools, (isOn) => isOn === false),
      ...namesWhere(settings.permission, (action) => action === "deny"),
      ...beside
        .flatMap((other) => listAt(other, "permissions", "deny"))
        .flatMap((rule) => /^mcp__(.+)/.exec(String(rule))?.[1] ?? [])
        .map((rule) => (rule.includes("__") ? rule.replace("__", "_") : `${rule}_*`)),
    ],
  };
}

/** The folder from which an entry's relative paths start. For an entry of no project, it is where the person is. */
export function projectOf({ file, table }: Entry, { home, cwd }: { home: string; cwd: string }): string {
  if (table[0] === "projects") return table[1] as string;
  const folder = dirname(file);
  const project = /[\\/]\.(vscode|cursor|gemini|codex|opencode)$/.test(folder) ? dirname(folder) : folder;
  const isOfProject = project !== folder || /[\\/]\.mcp\.json$/.test(file);
  return isOfProject && project !== home ? project : cwd;
}
