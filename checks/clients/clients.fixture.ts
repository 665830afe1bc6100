import { anthropic, chat, type Format, gemini, responses } from "./formats.fixture.js";
import type { Model } from "./model.fixture.js";

/** How to run one client unattended against a model at `url`. Nothing here concerns Vyre's own setup. */
export interface Client {
  format: Format;
  /** The command line that takes a prompt next. */
  command(url: string): string;
  /** What its settings hold before Vyre is added. */
  files?(url: string): Record<string, object>;
  /** What the model must do before it can call an MCP tool. */
  load?(model: Model, tools: string[]): Promise<unknown>;
  shell(model: Model, line: string): Promise<string>;
}

export const CLIENTS: Record<string, Client> = {
  "claude-code": {
    format: anthropic,
    command: (url) =>
      `ANTHROPIC_BASE_URL=${url} ANTHROPIC_API_KEY=dummy CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 claude --allowedTools mcp__vyre,Bash -p`,
    load: (model, tools) =>
      model.call("ToolSearch", { query: `select:${tools.map((name) => `mcp__vyre__${name}`)}`, max_results: 5 }),
    shell: (model, command) => model.call("Bash", { command }),
  },
  codex: {
    format: responses,
    command: (url) =>
      [
        "codex exec --skip-git-repo-check --sandbox danger-full-access --dangerously-bypass-hook-trust -m scripted -c model_provider=scripted",
        `-c 'model_providers.scripted={ name = "scripted", base_url = "${url}", wire_api = "responses" }'`,
        "-c mcp_servers.vyre.default_tools_approval_mode=approve",
      ].join(" "),
    shell: (model, cmd) => model.call("exec_command", { cmd, login: false }),
  },
  gemini: {
    format: gemini,
    command: (url) =>
      `GOOGLE_GEMINI_BASE_URL=${url} GEMINI_API_KEY=dummy GEMINI_CLI_TRUST_WORKSPACE=true gemini -m gemini-2.5-flash --yolo -p`,
    files: () => ({
      "~/.gemini/settings.json": {
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
      },
    }),
    shell: (model, command) => model.call("run_shell_command", { command }),
  },
  opencode: {
    format: chat,
    command: () => "OPENCODE_PURE=1 OPENCODE_DISABLE_MODELS_FETCH=1 opencode run -m scripted/scripted",
    files: (baseURL) => ({
      "~/.config/opencode/opencode.json": {
        provider: {
          scripted: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL, apiKey: "dummy" },
            models: { scripted: {} },
          },
        },
      },
    }),
    shell: (model, command) => model.call("bash", { command, description: "Run vyre" }),
  },
};
