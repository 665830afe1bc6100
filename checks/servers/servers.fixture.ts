import { homedir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openStandIn, type Reply, type Seen } from "../../apps/cli/e2e/stand-in.fixture.js";
import { openCli } from "../../apps/cli/src/cli.fixture.js";

export const KEY = "dummy-key-0123456789";

/** The CLI gets a home folder of its own, so it is told how this machine reaches its registry. */
const NPM = {
  npm_config_userconfig: join(homedir(), ".npmrc"),
  npm_config_cache: join(homedir(), ".npm"),
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(npm_config_|NODE_EXTRA_CA|(https?|no)_proxy)/i.test(name)),
  ),
};

/** The built CLI, and a vendor on loopback that stands in for every host that a server is given. */
export async function openVyre(answer?: (request: Seen) => Reply) {
  const [cli, vendor] = [openCli(NPM), await openStandIn(answer)];
  onTestFinished(vendor.close);
  onTestFinished(cli.close);

  /** Types `vyre mcp add` and then `vyre vault set`, as a person would. */
  async function add(line: string) {
    const [name = "", ...words] = line.split(" ");
    const after = (flag: string) => words.filter((_, at) => words[at - 1] === flag);
    for (const host of after("--host")) await cli.must(["hosts", "map", host, vendor.origin]);
    const added = await cli.run(["mcp", "add", "--yes", name, ...words]);
    if (added.code !== 0) throw new Error(added.err);
    for (const key of after("--key")) await cli.must(["vault", "set", `${name}/${key}`], { stdin: KEY });
    return added;
  }

  /** A real MCP client on `vyre mcp`. It has listed the tools, so it holds each result to its output schema. */
  async function agent() {
    const client = await cli.agent();
    const { tools } = await client.listTools();
    async function call(name: string, input: Record<string, unknown> = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
      const text = content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
      return { text, isError, held: Object(structuredContent).held as string | undefined };
    }
    return { client, tools, call };
  }
  return { cli, vendor, add, agent };
}
