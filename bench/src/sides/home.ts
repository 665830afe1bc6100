import { type Client, createClient } from "@vyre/daemon/client";
import { runNode } from "../processes.js";
import { BAKERY, type Stage } from "../stage.js";
import { writeEchoModule } from "./echo-module.js";

/** The bakery's key. */
export const CREDENTIAL = {
  module: "bakery",
  id: "supplier",
  secret: "flour-key-0123",
  hosts: ["api.flourco.example"],
};

/** A home with the bakery, its credential, and echo modules. The built CLI starts its daemon. */
export interface Home {
  path: string;
  env: Record<string, string>;
  client: Client;
  /** The names of the echo modules. */
  echoes: string[];
  /** Starts a new daemon in place of any that runs, and gives its process id. */
  restart(): Promise<number>;
  /** Ends a module's process without waiting out its five idle minutes. */
  putToSleep(name: string): Promise<void>;
}

/** Installs as a person would: each module is checked, and its examples run in the sandbox. */
export async function makeHome(stage: Stage, modules: number): Promise<Home> {
  const path = stage.folder("home");
  const env = { ...stage.env, VYRE_HOME: path };
  const client = createClient({ home: path });
  const echoes = Array.from({ length: modules - 1 }, (_, index) => `echo${index + 1}`);
  stage.ending(client.down);

  async function restart(): Promise<number> {
    await client.down();
    await runNode([stage.cli, "up"], env);
    const { pid, wall } = await client.request("status", {});
    if (wall === "none") throw new Error("there is no sandbox to measure on this machine. See: vyre doctor");
    return pid;
  }

  async function putToSleep(name: string): Promise<void> {
    await client.request("module.disable", { name });
    await client.request("module.enable", { name });
    const { modules } = await client.request("status", {});
    if (modules.find((module) => module.name === name)?.awake !== false) throw new Error(`${name} is still awake`);
  }

  const sources = echoes.map((name) => {
    const dir = stage.folder(name);
    writeEchoModule(dir, name);
    return dir;
  });
  async function install(): Promise<void> {
    for (let source = sources.shift(); source; source = sources.shift()) {
      const { id } = await client.request("module.stage", { source });
      await client.request("module.add", { id });
    }
  }

  await restart();
  sources.push(BAKERY);
  await Promise.all([install(), install()]);
  await client.request("vault.set", CREDENTIAL);
  return { path, env, client, echoes, restart, putToSleep };
}
