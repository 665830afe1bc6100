import type { Client, Input, Output as Reply, RequestName } from "@vyre/daemon/client";
import { type Paint, paintFor } from "../terminal/paint.js";
import { progress } from "../terminal/progress.js";
import type { Lines, Output } from "./command.js";

const WIDEST = 110;

/** One run of the CLI: where it prints, and whom it can ask. */
export interface Session {
  /** `--json` was given. */
  json: boolean;
  /** A person is there to answer a prompt. */
  canAsk: boolean;
  /** The columns that text may fill. Infinite for a pipe. */
  width: number;
  paint: Paint;
  /** Prints a result in the form that was asked for. A command that streams calls it for each row. */
  print(output: Output): void;
  /** Prints text on stdout, or nothing under `--json`. */
  say(lines: Lines): void;
  /** Prints on stderr, so that a pipe does not get it. */
  note(lines: Lines): void;
  /** The client for this home's daemon. */
  daemon(): Promise<Client>;
  /** One of the daemon's operations. `doing` shows on a terminal if it takes a while. */
  request<Name extends RequestName>(name: Name, input: Input<Name>, doing?: string): Promise<Reply<Name>>;
}

/** Whether a flag comes before any `--`. */
export const hasFlag = (argv: string[], flag: string): boolean =>
  argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined).includes(flag);

function joined(lines: Lines): string {
  if (typeof lines === "string") return `${lines}\n`;
  return lines ? lines.map(joined).join("") : "";
}

/** JSON leaves these bare, and a terminal would act on them. Escaped, they read back the same. */
const escaped = (json: string): string =>
  json.replace(/[\u007f-\u009f\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069]/g, (mark) => {
    return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });

/** @param home The home folder, when it is not the person's own. */
export function openSession(argv: string[], home?: string): Session {
  const { stdout, stderr } = process;
  const json = hasFlag(argv, "--json");
  const isTerminal = Boolean(stdout.isTTY && stderr.isTTY);
  const say = (lines: Lines) => void (json || stdout.write(joined(lines)));
  const daemon = async () => (await import("../daemon-client.js")).daemonClient(home);
  return {
    json,
    get canAsk() {
      return Boolean(stderr.isTTY && process.stdin.isTTY);
    },
    width: stdout.isTTY ? Math.min(stdout.columns || 80, WIDEST) : Number.POSITIVE_INFINITY,
    paint: paintFor(isTerminal),
    print: (output) => (json ? void stdout.write(`${escaped(JSON.stringify(output.json))}\n`) : say(output.text)),
    say,
    note: (lines) => void stderr.write(joined(lines)),
    daemon,
    request: (name, input, doing = "Waiting for the daemon") =>
      progress(doing, async () => (await daemon()).request(name, input)),
  };
}
