import { Argument, Option } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import type { AgentClient, Launch } from "@vyre/mcp-config";
import { command } from "../../frame/command.js";
import { print, session } from "../../frame/session.js";
import { SCRIPT } from "../../launch.js";
import { paragraph } from "../../terminal/layout.js";
import { visibleLines } from "../../terminal/words.js";

/** The flags of `vyre mcp`, which a snippet passes on. */
export const agent = new Option(
  "--agent <name>",
  "the agent's name on holds and in the audit log (default: the client's own)",
);
/** Narrows what the agent gets. */
export const profile = new Option("--profile <name>", "give it only the tools that this profile allows");

const CLIENTS: AgentClient[] = ["claude-code", "claude-desktop", "cursor", "vscode", "codex", "gemini", "opencode"];

/** How a client's file is to start `vyre mcp` on this home. It writes the launcher that it names. */
export async function clientLaunch(...flags: string[]): Promise<Launch> {
  const [{ writeLauncher }, { home }] = await Promise.all([import("@vyre/mcp-config"), session.daemon()]);
  const command = writeLauncher({ home, node: process.execPath, script: SCRIPT });
  return { command, args: ["mcp", ...flags], home, script: SCRIPT };
}

/** `vyre mcp config`. */
export const config = command("config", "print the snippet that connects a client, or write it", {
  details: "The snippet starts bin/vyre in the home, which this writes, and which still works after Node is upgraded.",
  example: "vyre mcp config claude-code --write",
  shape: "{client, file, text, command, warning, deny, hook, written}",
})
  .addArgument(new Argument("<client>", "the agent's app").choices(CLIENTS))
  .option("--write", "put the entry in the client's file for all projects, and leave the rest of it as it was")
  .addOption(agent)
  .addOption(profile)
  .action(async (client, { write, ...named }) => {
    const { clientConfig, writeClientConfig } = await import("@vyre/mcp-config");
    const launch = await clientLaunch(...Object.entries(named).flatMap(([flag, value]) => [`--${flag}`, value]));
    const json = { ...clientConfig(client, launch), ...(write && { written: writeClientConfig(client, launch) }) };
    const { strong, good, warn } = session.paint;
    const { file, text, command, warning, deny, hook, written } = json;
    const block = (title: string, text: string) => [strong(`${title}:`), "", visibleLines(text), ""];
    print({
      json,
      text: [
        warning && [paragraph(`${warn("warning")}: ${warning}`, session.width), ""],
        deny && block(`Add these deny rules to ${deny.file}`, deny.text),
        hook && block(`To see your own prompt on each card, add this to ${hook.file}`, hook.text),
        // The entry comes last, where it stays on the screen.
        written
          ? `${good(written.changed ? "written" : "unchanged")}: Vyre is in ${visible(written.file)}. Restart the client.`
          : [
              block(`To connect it, add this to ${file}`, text),
              command && block("Or run", command),
              "Or pass --write.",
            ],
      ],
    });
  });
