import { VyreError } from "@vyre/contract";
import { claudeCodeRules, codexRules, cursorRules, type Snippet, shellLine, vscodeRules } from "./deny-rules.js";

/** The clients that `clientConfig` knows. */
export const AGENT_CLIENTS = ["claude-code", "claude-desktop", "cursor", "vscode", "codex"] as const;

/** One of {@link AGENT_CLIENTS}. */
export type AgentClient = (typeof AGENT_CLIENTS)[number];

/** How a client starts `vyre mcp`. Use absolute paths: a desktop app does not have the shell's `PATH`. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** Vyre's home folder, absolute, for the rules that keep an agent's file tools out of it. @defaultValue `~/.vyre` */
  home?: string;
}

/** What to put where, so that a client uses Vyre. */
export interface ClientConfig extends Snippet {
  client: AgentClient;
  /** A shell command that does the same, where the client has one. */
  command?: string;
  /** Present when the client gives its agent a shell. */
  warning?: string;
  /** Rules that stop the agent from running `vyre`, where the client has them. */
  deny?: Snippet;
}

const SHELL_WARNING =
  "This agent has a shell, so it could run vyre itself and approve its own holds as you. " +
  "Deny rules stop the obvious ways, not a determined one. Enrol a passkey in the Deck so that approving needs you.";

const json = (value: unknown): string => JSON.stringify(value, null, 2);
/** A JSON string is a TOML basic string, but for DEL, which TOML wants escaped. */
const toml = (text: string): string => JSON.stringify(text).replaceAll("\x7f", "\\u007f");

function codexTable({ command, args, env = {} }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${toml(name)} = ${toml(value)}`);
  return [
    "[mcp_servers.vyre]",
    `command = ${toml(command)}`,
    `args = [${args.map(toml).join(", ")}]`,
    ...(variables.length > 0 ? [`env = { ${variables.join(", ")} }`] : []),
  ].join("\n");
}

/**
 * The snippet that connects one client. It writes nothing.
 *
 * @throws `bad_input` for a client that it does not know.
 * @example
 * clientConfig("cursor", { command: "/usr/local/bin/vyre", args: ["mcp"] }).text;
 */
export function clientConfig(client: AgentClient | (string & {}), launch: Launch): ClientConfig {
  const { command, args, env = {} } = launch;
  const server = { command, args, ...(Object.keys(env).length > 0 && { env }) };
  const text = json({ mcpServers: { vyre: server } });
  const envFlags = Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  const addWith = (program: string) => shellLine([program, "mcp", "add", "vyre", ...envFlags, "--", command, ...args]);
  const warning = SHELL_WARNING;

  switch (client) {
    case "claude-code": {
      const deny = claudeCodeRules(launch);
      return { client: "claude-code", file: ".mcp.json", text, command: addWith("claude"), warning, deny };
    }
    case "claude-desktop":
      return { client: "claude-desktop", file: "claude_desktop_config.json (Settings, Developer, Edit Config)", text };
    case "cursor":
      return { client: "cursor", file: "~/.cursor/mcp.json", text, warning, deny: cursorRules(launch) };
    case "vscode": {
      const servers = { vyre: { type: "stdio", ...server } };
      return { client: "vscode", file: ".vscode/mcp.json", text: json({ servers }), warning, deny: vscodeRules() };
    }
    case "codex": {
      const [file, deny] = ["~/.codex/config.toml", codexRules(launch)];
      return { client: "codex", file, text: codexTable(launch), command: addWith("codex"), warning, deny };
    }
    default:
      throw new VyreError(
        "bad_input",
        `there is no snippet for ${JSON.stringify(client)}. Choose one of: ${AGENT_CLIENTS.join(", ")}`,
      );
  }
}
