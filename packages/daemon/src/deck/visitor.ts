import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";

const portIn = (address = ""): number => Number.parseInt(address.slice(-4), 16);

/**
 * Whether Linux says that another user holds the far end of a loopback connection. Root does not count: it can read
 * the home anyway, and is who relays for a Windows browser under WSL.
 */
export async function isAnotherUser({ localPort, remotePort }: Socket): Promise<boolean> {
  const tables = await Promise.all(
    ["tcp", "tcp6"].map((name) => readFile(`/proc/net/${name}`, "latin1").catch(() => "")),
  );
  return tables
    .flatMap((table) => table.split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, near, far]) => portIn(near) === remotePort && portIn(far) === localPort)
    .some((row) => ![0, process.getuid?.()].includes(Number(row[7])));
}
