import { dirname, join } from "node:path";
import { createClient } from "@vyre/daemon/client";
import { BIN, openCli, TRUST } from "../src/cli.fixture.js";
import { DAEMON_FLAGS } from "../src/launch.js";

const DAEMON = join(dirname(BIN), "../dist/daemon.js");
const AGENT = { as: "agent", agent: "kit" } as const;

/** Another mount namespace: the command that enters it, and where its root folder shows from outside. */
export interface Mounts {
  enter: string[];
  root: string;
}

/** The built CLI's home, with a client that starts the same daemon. A request costs no start of Node. */
export function openHome(cli = openCli(), mounts?: Mounts) {
  const variables = Object.entries(cli.env).map(([name, value]) => `${name}=${value}`);
  const client = createClient({
    home: join(mounts?.root ?? "/", cli.home),
    command: ["env", ...variables, ...(mounts?.enter ?? []), process.execPath, ...DAEMON_FLAGS, DAEMON],
  });
  const { request } = client;

  const stage = (source: string, name?: string) =>
    request("module.stage", { source, name, cwd: cli.root, trusted: TRUST.length > 0 });
  const install = async (source: string) => request("module.add", { id: (await stage(source)).id });
  const call = (tool: string, input: object = {}) => request("call", { tool, input });
  const callAsAgent = (tool: string, input: object = {}) => request("call", { tool, input, ...AGENT });

  /** The checks of `vyre doctor` that fail. A machine that had no wall to begin with is not the home's fault. */
  const ailments = async () =>
    (await client.doctor()).checks
      .filter(({ name, state }) => state === "fail" && !(name === "wall" && TRUST.length > 0))
      .map(({ detail }) => detail);

  return { ...cli, home: client.home, client, request, stage, install, call, callAsAgent, ailments };
}

export type Home = ReturnType<typeof openHome>;
