import { join } from "node:path";
import { createTransport } from "@vyre/egress";
import { createGate } from "@vyre/gate";
import { createHost, type Host, sandboxed } from "@vyre/host";
import { probeWall, type Wall } from "@vyre/sandbox";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import type { Stage } from "../stage.js";
import { writeEchoModule } from "./echo-module.js";
import { CREDENTIAL } from "./home.js";

/** A host in this process, wired as the daemon's is, with its databases on disk and `echo1` behind the wall. */
export async function openLibraryHost(stage: Stage, chosen?: Wall): Promise<Host> {
  const wall = chosen ?? (await probeWall());
  if (wall.kind === "none") throw new Error(`there is no sandbox to measure on this machine: ${wall.reason}`);
  const [home, dir] = [stage.folder("library"), stage.folder("echo1")];
  const state = openDatabase(join(home, "state.db"), { durability: "full" });
  const activity = openDatabase(join(home, "activity.db"), { durability: "normal" });
  const services = createServices({ state, activity });
  const vault = openVault({ db: state, key: memoryKey() });
  vault.set(CREDENTIAL);
  const host = createHost({
    gate: createGate({ db: state }),
    vault,
    services,
    edges: { transport: createTransport() },
  });
  stage.ending(async () => {
    await host.close();
    for (const part of [services, activity, state]) part.close();
  });
  const manifest = writeEchoModule(dir, "echo1");
  await host.load({ manifest, dir, data: join(home, "data"), launch: sandboxed({ wall }) });
  return host;
}
