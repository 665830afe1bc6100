import type { Client, Input, Output as Reply, RequestName } from "@vyre/daemon/client";
import { type Paint, paintFor } from "../terminal/paint.js";
import { progress } from "../terminal/progress.js";

/** Lines of text. Lists are flattened, and `false` and `undefined` are left out. */
export type Lines = string | false | undefined | readonly Lines[];

/** What a command came to, in both forms. */
export interface Output {
  /** What `--json` prints. */
  json: object;
  /** What a person reads. Other people's text in it has been through `visible`. */
  text: Lines;
  /** False makes the exit code 1. */
  ok?: boolean;
}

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

/** The words without these flags. After `--` nothing is a flag. */
export const withoutFlags = (argv: string[], ...flags: string[]): string[] =>
  argv.filter((word, at) => !flags.includes(word) || argv.slice(0, at).includes("--"));

/** Whether one of these flags comes before any `--`. */
export const hasFlag = (argv: string[], ...flags: string[]): boolean =>
  withoutFlags(argv, ...flags).length < argv.length;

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
  let told: Promise<void> | undefined;
  return {
    json,
    get canAsk() {
      return Boolean(stderr.isTTY && process.stdin.isTTY);
    },
    width: stdout.isTTY ? Math.min(stdout.columns || 80, WIDEST) : Number.POSITIVE_INFINITY,
    paint: paintFor(isTerminal),
    print(output) {
      if (output.ok === false) process.exitCode = 1;
      if (json) stdout.write(`${escaped(JSON.stringify(output.json))}\n`);
      else say(output.text);
    },
    say,
    note: (lines) => void stderr.write(joined(lines)),
    daemon,
    request: (name, input, doing = "Waiting for the daemon") =>
      progress(doing, async () => {
        const client = await daemon();
        // A restore starts a daemon of its own kind.
        if (name !== "restore") told ??= import("../daemon-client.js").then(({ tellNetwork }) => tellNetwork(client));
        await told;
        return client.request(name, input);
      }),
  };
}

/** This run of the CLI. */
export const session = openSession(process.argv.slice(2));
/** What nearly every command does: ask the daemon, and print. */
export const { request, print } = session;
