import { dirname, join } from "node:path";
import { createClient } from "@vyre/daemon/client";
import { BIN, openCli, TRUST } from "../src/cli.fixture.js";

const DAEMON = join(dirname(BIN), "../dist/daemon.js");
export const AGENT = { as: "agent", agent: "kit" } as const;

/** The built CLI's home, with a client that starts the same daemon. A request costs no start of Node. */
export function openHome(extraEnv: Record<string, string> = {}) {
  const cli = openCli(extraEnv);
  const variables = Object.entries(cli.env).map(([name, value]) => `${name}=${value}`);
  const client = createClient({ home: cli.env.VYRE_HOME, command: ["env", ...variables, process.execPath, DAEMON] });
  const { request } = client;

  const stage = (source: string, name?: string) =>
    request("module.stage", { source, name, cwd: cli.root, trusted: TRUST.length > 0 });
  const install = async (source: string) => request("module.add", { id: (await stage(source)).id });
  const call = (tool: string, input: object = {}) => request("call", { tool, input });
  const callAsAgent = (tool: string, input: object = {}) => request("call", { tool, input, ...AGENT });

  return { ...cli, home: client.home, client, request, stage, install, call, callAsAgent };
}

export type Home = ReturnType<typeof openHome>;
