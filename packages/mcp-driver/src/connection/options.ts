import { VyreError } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Grants } from "../server.js";
import type { WalledOptions } from "../walled.js";

/** A vendor's server that runs as a child process. It is not sandboxed. */
export interface CommandVendor {
  command: string;
  args?: string[];
  /** Added to `HOME`, `LOGNAME`, `PATH`, `SHELL`, `TERM` and `USER`, which is all that the child inherits. */
  env?: Record<string, string>;
  /** The environment variable that carries the token. */
  tokenEnv?: string;
  cwd?: string;
}

/** A vendor's Node server, behind the wall. Its variable holds a placeholder for the token. */
export interface WalledVendor {
  walled: Pick<WalledOptions, "wall" | "dir" | "entry" | "data"> &
    Pick<Grants, "args" | "env" | "hosts" | "folders"> & {
      /** Other folders of code that it imports. */
      packages?: string[];
      transport: Transport;
    };
  tokenEnv?: string | undefined;
}

/** A vendor's server on Streamable HTTP, or the older SSE. The token goes in a bearer header. */
export interface HttpVendor {
  /** https, or http on loopback. */
  url: string;
  /** The way out. @defaultValue `createTransport()` */
  transport?: Transport;
}

/** The options of `createConnection`. */
export type ConnectionOptions = (CommandVendor | WalledVendor | HttpVendor) & {
  /** The provider's name, for messages. */
  name: string;
  token?: string;
  /** How long it stays connected after the last call. @defaultValue five minutes */
  idleMs?: number;
  /** How long one call may take. @defaultValue 45 seconds, so that a module hears of it within its own call */
  timeoutMs?: number;
  /** Takes each line that a program prints, without the token. */
  log?: (line: string) => void;
};

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

function problemWith(options: ConnectionOptions): string | undefined {
  const { token } = options;
  if (!("url" in options)) {
    if (!("walled" in options || options.command)) return "has neither a command nor a URL. Give one";
    if (token && !options.tokenEnv) return "has a token but no variable to pass it in. Name one, such as API_TOKEN";
    return undefined;
  }
  const url = URL.canParse(options.url) ? new URL(options.url) : undefined;
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && LOOPBACK.includes(url.hostname))) {
    return "needs an https URL. Plain http is for loopback only";
  }
  if (url.username || url.password) return "has a password in its URL. Give it as the token instead";
  if (token && !/^[!-~]+$/.test(token)) return "has a token with a space or a line break in it. Store it again";
  return undefined;
}

export function checkOptions(options: ConnectionOptions): void {
  const problem = problemWith(options);
  if (problem) throw new VyreError("bad_input", `the connection ${options.name} ${problem}`);
}
