import { VyreError } from "@vyre/contract";
import {
  claudeCodeRules,
  codexRules,
  cursorRules,
  geminiRules,
  openCodeRules,
  type Snippet,
  vscodeRules,
} from "./deny-rules.js";
import { CLIENTS, type Client, isClient } from "./files/places.js";
import { toml } from "./files/toml.js";
import { vyreEntry } from "./files/vyre-entry.js";
import { type Launch, programOf, shellLine } from "./launch.js";

/** The clients that `clientConfig` knows. */
export const AGENT_CLIENTS: readonly AgentClient[] = CLIENTS;

/** One of {@link AGENT_CLIENTS}. */
export type AgentClient = Client;

/** What to put where, so that a client uses Vyre. */
export interface ClientConfig extends Snippet {
  client: AgentClient;
  /** A shell command that does the same, where the client has one. */
  command?: string;
  /** Present when the client gives its agent a shell. */
  warning?: string;
  /** Rules that stop the agent from approving or granting with `vyre`, where the client has them. */
  deny?: Snippet;
  /** Passes each prompt to `vyre said --hook`, where the client has such a hook. */
  hook?: Snippet;
}

const SHELL_WARNING =
  "This agent has a shell, so it could run vyre itself and approve its own holds as you. " +
  "Deny rules stop the obvious ways, not a determined one. Enrol a passkey in the Deck so that approving needs you.";

interface Setup {
  file: string;
  /** The key of its table of servers. */
  table: string;
  rules?(launch: Launch): Snippet;
  hook?: { file: string; event: string };
}

const SETUPS: Record<AgentClient, Setup> = {
  "claude-code": {
    file: ".mcp.json",
    table: "mcpServers",
    rules: claudeCodeRules,
    hook: { file: "~/.claude/settings.json", event: "UserPromptSubmit" },
  },
  "claude-desktop": { file: "claude_desktop_config.json (Settings, Developer, Edit Config)", table: "mcpServers" },
  cursor: { file: "~/.cursor/mcp.json", table: "mcpServers", rules: cursorRules },
  vscode: { file: ".vscode/mcp.json", table: "servers", rules: vscodeRules },
  codex: {
    file: "~/.codex/config.toml",
    table: "mcp_servers",
    rules: codexRules,
    hook: { file: "~/.codex/hooks.json (then trust it with /hooks)", event: "UserPromptSubmit" },
  },
  gemini: {
    file: "~/.gemini/settings.json",
    table: "mcpServers",
    rules: geminiRules,
    hook: { file: "~/.gemini/settings.json", event: "BeforeAgent" },
  },
  opencode: { file: "~/.config/opencode/opencode.json", table: "mcp", rules: openCodeRules },
};

const assignments = ({ env = {} }: Launch): string[] => Object.entries(env).map(([name, value]) => `${name}=${value}`);

function hookText(event: string, launch: Launch): string {
  const variables = assignments(launch);
  const command = shellLine([
    ...(variables.length > 0 ? ["env", ...variables] : []),
    ...programOf(launch),
    "said",
    "--hook",
  ]);
  return `{ "hooks": { "${event}": [\n  { "hooks": [{ "type": "command", "command": ${JSON.stringify(command)} }] }\n] } }`;
}

/**
 * The snippet that connects one client. It writes nothing.
 *
 * @throws `bad_input` for a client that it does not know.
 * @example
 * clientConfig("cursor", { command: "/usr/local/bin/vyre", args: ["mcp"] }).text;
 */
export function clientConfig(client: AgentClient | (string & {}), launch: Launch): ClientConfig {
  if (!isClient(client)) {
    throw new VyreError(
      "bad_input",
      `there is no snippet for ${JSON.stringify(client)}. Choose one of: ${CLIENTS.join(", ")}`,
    );
  }
  const { file, table, rules, hook } = SETUPS[client];
  const vyre = vyreEntry([table], {}, launch);
  const flags = assignments(launch).flatMap((pair) => ["--env", pair]);
  return {
    client,
    file,
    text:
      client === "codex"
        ? toml.add("", [table, "vyre"], vyre).trimEnd()
        : JSON.stringify({ [table]: { vyre } }, null, 2),
    // Codex has such a command too, but it cannot mark the server as required.
    ...(client === "claude-code" && {
      command: shellLine(["claude", "mcp", "add", "vyre", ...flags, "--", launch.command, ...launch.args]),
    }),
    ...(rules && { warning: SHELL_WARNING, deny: rules(launch) }),
    ...(hook && { hook: { file: hook.file, text: hookText(hook.event, launch) } }),
  };
}
