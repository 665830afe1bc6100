import { visible } from "@vyre/contract";
import { clientConfig } from "@vyre/mcp-config";
import type { Output, Session } from "../../frame/session.js";
import { launch } from "../../launch.js";
import { paragraph } from "../../terminal/layout.js";
import { visibleLines } from "../../terminal/words.js";

/** What to put where, so that a client starts this very CLI on this very home. */
export async function snippet(
  session: Session,
  named: { client: string; agent?: string; profile?: string },
): Promise<Output> {
  const { client, agent, profile } = named;
  const { home } = await session.daemon();
  const flags = [...(agent ? ["--agent", agent] : []), ...(profile ? ["--profile", profile] : [])];
  const own = process.env.VYRE_HOME ? { home, env: { VYRE_HOME: home } } : {};
  const json = clientConfig(client, { ...launch("mcp", ...flags), ...own });
  const { strong, warn } = session.paint;
  const { file, text, command, warning, deny } = json;
  return {
    json,
    text: [
      [strong(`Add this to ${file}:`), "", visibleLines(text)],
      command !== undefined && ["", strong("Or run:"), "", visible(command)],
      warning !== undefined && ["", paragraph(`${warn("warning")}: ${warning}`, session.width)],
      deny && ["", strong(`Add these deny rules to ${deny.file}:`), "", visibleLines(deny.text)],
    ],
  };
}
