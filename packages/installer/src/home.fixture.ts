import { join } from "node:path";
import { createGate } from "@vyre/gate";
import { createHost } from "@vyre/host";
import { probeWall, type Wall } from "@vyre/sandbox";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { fileKey, openVault } from "@vyre/vault";
import { createInstaller, type InstallerOptions } from "./index.js";

export type HomeOptions = Partial<InstallerOptions>;

const harness = () => import("@vyre/testing");
let probed: Promise<Wall> | undefined;

export function realWall(): Promise<Wall> {
  probed ??= probeWall();
  return probed;
}

/** The real parts around an open installer, as a daemon wires them. */
export async function openHome(home: string, options: HomeOptions = {}) {
  const db = openDatabase(join(home, "state.db"), { durability: "normal", soleOwner: true });
  const gate = createGate({ db });
  const vault = openVault({ db, key: fileKey(home) });
  const services = createServices({ state: db, activity: db, pushPolicy: {} });
  const host = createHost({
    gate,
    vault,
    services,
    edges: { transport: () => Promise.reject(new Error("these tests send nothing")) },
    observer: { onKeepsTimer: (name, keeps) => installer.onKeepsTimer(name, keeps) },
  });
  const installer = createInstaller({ home, db, host, gate, vault, services, wall: realWall, harness, ...options });

  async function close(): Promise<void> {
    if (!db.isOpen) return;
    await installer.close();
    await host.close();
    services.close();
    db.close();
  }
  await installer.open().catch(async (error) => {
    await close();
    throw error;
  });
  return { home, db, gate, vault, services, host, installer, close };
}
