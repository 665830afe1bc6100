import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";

/** Whose files to look at. Each defaults to this process's own. */
export interface Person {
  /** The person's home folder, not Vyre's. */
  home: string;
  /** The project that they are in. */
  cwd: string;
  env: Record<string, string | undefined>;
  platform: NodeJS.Platform;
}

/** Fills in what was not given. */
export const personOf = (given: Partial<Person> = {}): Person => ({
  home: homedir(),
  cwd: process.cwd(),
  env: process.env,
  platform: process.platform,
  ...given,
});

const xdg = ({ home, env }: Person): string => env.XDG_CONFIG_HOME || join(home, ".config");

function appData(person: Person): string {
  const { home, env, platform } = person;
  if (platform === "darwin") return join(home, "Library/Application Support");
  return platform === "win32" ? env.APPDATA || join(home, "AppData/Roaming") : xdg(person);
}

const opencode = (folder: string): string[] => ["opencode.json", "opencode.jsonc"].map((name) => join(folder, name));

/** Where each client keeps its servers: for the person, for a project, and under which key. */
const PLACES = {
  "claude-code": {
    user: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR || home, ".claude.json")],
    project: [".mcp.json"],
    key: "mcpServers",
  },
  "claude-desktop": {
    user: (person) => [join(appData(person), "Claude/claude_desktop_config.json")],
    project: [],
    key: "mcpServers",
  },
  cursor: { user: ({ home }) => [join(home, ".cursor/mcp.json")], project: [".cursor/mcp.json"], key: "mcpServers" },
  vscode: {
    user: (person) => ["mcp.json", "settings.json"].map((name) => join(appData(person), "Code/User", name)),
    project: [".vscode/mcp.json", ".vscode/settings.json"],
    key: "servers",
  },
  codex: {
    user: ({ home, env }) => [join(env.CODEX_HOME || join(home, ".codex"), "config.toml")],
    project: [".codex/config.toml"],
    key: "mcp_servers",
  },
  gemini: {
    user: ({ home, env }) => [join(env.GEMINI_CLI_HOME || home, ".gemini/settings.json")],
    project: [".gemini/settings.json"],
    key: "mcpServers",
  },
  opencode: {
    user: (person) => opencode(join(xdg(person), "opencode")),
    project: [...opencode("."), ...opencode(".opencode")],
    key: "mcp",
  },
} satisfies Record<string, { user(person: Person): string[]; project: string[]; key: string }>;

/** A client whose files can be read and edited. */
export type Client = keyof typeof PLACES;

/** Every such client. */
export const CLIENTS = Object.keys(PLACES) as Client[];

/** Whether a word names one. */
export const isClient = (word: string): word is Client => Object.hasOwn(PLACES, word);

/** The files that a client reads, whether they exist or not. A project's come first, as they win. */
export function filesOf(client: Client, person: Person): string[] {
  const { user, project } = PLACES[client];
  return [...new Set([...project.map((file) => join(person.cwd, file)), ...user(person)])];
}

/** The other files in which a client switches off the servers of this one, or their tools. */
export function switchesOf(file: string, { home, cwd, env }: Person): string[] {
  if (basename(dirname(file)) === ".gemini")
    return [join(env.GEMINI_CLI_HOME || home, ".gemini/mcp-server-enablement.json")];
  if (![".mcp.json", ".claude.json"].includes(basename(file))) return [];
  const ofProject = ["settings.json", "settings.local.json"].map((name) => join(cwd, ".claude", name));
  return [...ofProject, join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json")];
}

/** The file and the key in which a server for all of the person's projects belongs. */
export function userPlace(client: Client, person: Person): { file: string; key: string } {
  const { user, key } = PLACES[client];
  const files = user(person);
  // VS Code's settings.json is only where it used to keep them.
  return { file: (client === "opencode" && files.findLast(existsSync)) || (files[0] as string), key };
}
