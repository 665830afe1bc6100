import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { ProtocolError, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { lineTransport } from "../local/lines.js";
import type { Dial } from "../session/session.js";
import type { CommandVendor } from "./options.js";

/** How long it gets to leave after its input has ended, and again after it was told to. */
const GRACE_MS = 1_000;

function start(vendor: CommandVendor, token: string | undefined, output: (line: string) => void): Transport {
  const { command, args = [], cwd, tokenEnv } = vendor;
  const env = { ...getDefaultEnvironment(), ...vendor.env, ...(token && tokenEnv && { [tokenEnv]: token }) };
  const child = spawn(command, args, { cwd, env, windowsHide: true });
  child.on("error", ({ message }) => output(message));
  createInterface({ input: child.stderr }).on("line", output);
  const exited = new Promise((resolve) => {
    child.on("close", resolve);
    // A program that it started may keep its streams open.
    child.on("exit", () => setTimeout(resolve, GRACE_MS).unref());
  });
  async function end(): Promise<void> {
    child.stdin.end();
    const timers = (["SIGTERM", "SIGKILL"] as const).map((signal, n) =>
      setTimeout(() => child.kill(signal), GRACE_MS * (n + 1)),
    );
    await exited;
    for (const timer of timers) clearTimeout(timer);
  }
  // Its exit is what fails the calls in flight.
  child.stdin.on("error", () => {});
  const transport = lineTransport(child.stdin, child.stdout, {
    onNoise: output,
    onOverflow: () => child.kill("SIGKILL"),
  });
  void exited.then(transport.close);
  return Object.assign(transport, { close: end });
}

/** Starts a program with no wall. The 2025 handshake comes first, as some servers die of the newer one's question. */
export const dialCommand =
  (vendor: CommandVendor, token: string | undefined, output: (line: string) => void): Dial =>
  (shake) =>
    shake(start(vendor, token, output), "legacy").catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw error;
      return shake(start(vendor, token, output), "auto");
    });
