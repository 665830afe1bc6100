import { type Failure, toFailure, VyreError } from "@vyre/contract";
import type { Wall } from "@vyre/sandbox";
import type { Server, Survey } from "../server.js";
import { survey } from "../survey.js";
import { startWalled } from "../walled.js";
import { START_MS } from "./driver.js";

/** What starting a server showed. With a `failure` there is no survey. */
export type Trial = ({ survey: Survey; failure?: never } | { survey?: never; failure: Failure }) & {
  /** The hosts that it asked for. */
  hosts: string[];
};

/**
 * Starts a server that the person has not agreed to yet, and asks what it offers. It has no network, its folders are
 * read-only, and `data` is an empty folder to throw away.
 */
export async function tryServer(
  { entry = "", grants }: Pick<Server, "entry" | "grants">,
  place: { wall: Wall; dir: string; data: string },
): Promise<Trial> {
  const hosts = new Set<string>();
  const walled = startWalled({
    ...place,
    entry,
    grants: { ...grants, folders: grants.folders.map(({ path }) => ({ path, write: false })) },
    output() {},
    async send({ url }) {
      if (hosts.size < 10) hosts.add(new URL(url).host);
      throw new VyreError("unreachable", "there is no network until the server is installed");
    },
  });
  try {
    const client = await walled.connect(START_MS);
    return { survey: await survey(client, grants, { timeout: START_MS }), hosts: [...hosts] };
  } catch (thrown) {
    const { code, message } = toFailure(thrown);
    // The SDK lists every fault of every tool, over many lines.
    const brief = message
      .replace(/^Invalid result for (\S+):/, "its answer to $1 is not valid MCP:")
      .replace(/\s+/g, " ");
    return { failure: { code, message: brief.slice(0, /not valid MCP/.test(brief) ? 220 : 700) }, hosts: [...hosts] };
  } finally {
    walled.kill();
    await walled.exited;
  }
}
