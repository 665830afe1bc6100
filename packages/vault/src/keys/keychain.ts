import { spawnSync } from "node:child_process";
import { visible } from "@vyre/contract";
import type { KeySource } from "./source.js";

/** The options of `keychainKey`. */
export interface KeychainOptions {
  /** @defaultValue `process.platform` */
  platform?: NodeJS.Platform;
  /** Where the program is looked for, and what it inherits. @defaultValue `process.env` */
  env?: NodeJS.ProcessEnv;
}

interface Command {
  args: string[];
  /** A key goes only here: any user can read another's arguments. */
  input?: string;
}

interface Program {
  name: string;
  read(id: string): Command;
  write(id: string, key: string): Command;
  remove(id: string): Command;
  saysNotFound(status: number | null, stderr: string): boolean;
}

const SERVICE = "vyre-vault";
/** Long enough for the person to answer the keychain's own prompt. */
const TIMEOUT_MS = 20_000;

const SECURITY: Program = {
  name: "security",
  read: (id) => ({ args: ["find-generic-password", "-s", SERVICE, "-a", id, "-w"] }),
  write: (id, key) => ({ args: ["-i"], input: `add-generic-password -s ${SERVICE} -a ${id} -w ${key}\n` }),
  remove: (id) => ({ args: ["delete-generic-password", "-s", SERVICE, "-a", id] }),
  saysNotFound: (status) => status === 44,
};

const SECRET_TOOL: Program = {
  name: "secret-tool",
  read: (id) => ({ args: ["lookup", "service", SERVICE, "account", id] }),
  write: (id, key) => ({ args: ["store", "--label=Vyre vault", "service", SERVICE, "account", id], input: key }),
  remove: (id) => ({ args: ["clear", "service", SERVICE, "account", id] }),
  saysNotFound: (status, stderr) => status === 1 && stderr === "",
};

/** Keeps the key in the OS keychain, through `security` on macOS and `secret-tool` elsewhere. */
export function keychainKey({ platform = process.platform, env = process.env }: KeychainOptions = {}): KeySource {
  const program = platform === "darwin" ? SECURITY : SECRET_TOOL;

  function run({ args, input }: Command): string | undefined {
    const options = { input, env, encoding: "utf8", timeout: TIMEOUT_MS, killSignal: "SIGKILL" } as const;
    const { error, status, stdout, stderr } = spawnSync(program.name, args, options);
    if (error) throw error;
    if (status === 0) return stdout.trim();
    if (input === undefined && program.saysNotFound(status, stderr)) return undefined;
    // A program that was given the key may repeat it in its complaint.
    const complaint = input === undefined ? `: ${visible(stderr.trim().slice(0, 200))}` : "";
    throw new Error(`${program.name} ended with status ${status}${complaint}`);
  }

  return {
    kind: "keychain",
    describe: (id) => `the OS keychain (service ${SERVICE}, account ${id})`,
    read: (id) => run(program.read(id)),
    write: (id, key) => void run(program.write(id, key)),
    remove: (id) => void run(program.remove(id)),
  };
}
