import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { parse } from "shell-quote";
import { leaveAlone } from "./entries.js";
import type { Variables } from "./variables.js";

/** What a command line comes to: an npm package, or a file for Node. */
export type Program = ({ spec: string } | { file: string }) & { args: string[] };

const programName = (word: string): string =>
  (word.split(/[\\/]/).pop() ?? "").replace(/\.(exe|cmd|bat)$/i, "").toLowerCase();

/** The words of a line for a shell. A line that does more than start one program is left alone. */
export function wordsOf(line: string, variables: Variables): string[] {
  return parse(line, (name) => variables.value(name)).map((word) => {
    if (typeof word === "string") return word;
    return "pattern" in word ? word.pattern : leaveAlone("it is started by a shell script, which cannot be walled");
  });
}

/** The words that each way of running a package starts with. */
const RUNNERS = ["npx", "pnpx", "bunx", "npm exec", "npm x", "pnpm dlx", "yarn dlx", "bun x"].map((line) =>
  line.split(" "),
);
const RUNNER_SWITCH = /^(-[yqs]|--(yes|quiet|silent|bun|no-install|prefer-o(n|ff)line|ignore-existing)(=true)?|--)$/;
const NODE_SWITCH = /^--(no-warnings|no-deprecation|enable-source-maps|experimental-[\w-]+|max-old-space-size=\d+)$/;

function ofRunner(words: string[]): Program {
  const rest = [...words];
  const packages: string[] = [];
  while (rest[0]?.startsWith("-")) {
    const [option = "", value] = (rest.shift() as string).split(/=(.*)/s);
    if (option === "-p" || option === "--package") packages.push(value ?? rest.shift() ?? "");
    else if (!RUNNER_SWITCH.test(option)) leaveAlone(`it is run with ${option}, which Vyre cannot follow`);
  }
  const [first, ...args] = rest;
  if (first === undefined) leaveAlone("it names no package to run");
  if (packages.length > 1) leaveAlone("it needs several packages at once");
  const spec = packages[0] ?? first;
  if (/^(tsx|ts-node|dotenv(-cli)?|@dotenvx\/dotenvx|supergateway|@smithery\/cli)(@|$)/.test(spec)) {
    leaveAlone(`it is started through ${spec}, which runs another program. Add the server itself`);
  }
  return { spec, args: args[0] === "--" ? args.slice(1) : args };
}

/** A program that `npm install --global` put on the path. */
function installedScript(command: string, path = ""): string | undefined {
  const places = /[\\/]/.test(command) ? [command] : path.split(delimiter).map((folder) => join(folder, command));
  const found = places.find(existsSync);
  const real = found && realpathSync(found);
  return real && /\.[cm]?js$/.test(real) ? real : undefined;
}

const OTHER_KINDS: [RegExp, string][] = [
  [/^(uvx?|pipx|python[\d.]*|py|poetry)$/, "a Python program"],
  [/^(docker|podman)$/, "a container"],
];

/** Looks through `cmd /c`, `sh -c` and `env` to the program. Variables that they set join the entry's own. */
export function programOf([command = "", ...args]: string[], variables: Variables, path?: string): Program {
  // A whole line in its place may hold a key.
  const name = programName(command.replace(/\s+-.*/s, ""));
  const again = (words: string[]) => programOf(words, variables, path);
  const [, variable, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(command) ?? [];
  if (variable) variables.own[variable] = value;
  if (variable || ["env", "cross-env", "exec", "wsl"].includes(name)) return again(args);
  if (name === "cmd") {
    const line = args.slice(args.findIndex((word) => /^\/[ck]$/i.test(word)) + 1);
    return again(line.length === 1 ? wordsOf((line[0] as string).replaceAll("\\", "\\\\"), variables) : line);
  }
  const script = /^(ba|z|da)?sh$/.test(name) ? args.findIndex((word) => /^-[il]*c$/.test(word)) + 1 : 0;
  if (script > 0) return again(wordsOf(args[script] ?? "", variables));

  const runner = RUNNERS.find(([first, second]) => first === name && (!second || second === args[0]));
  if (runner) return ofRunner(args.slice(runner.length - 1));
  if (name === "mcp-remote") return { spec: name, args };
  if (name === "node") {
    const [file, ...rest] = args.slice(args.findIndex((word) => !NODE_SWITCH.test(word)));
    if (!file || file.startsWith("-"))
      leaveAlone(`it runs Node with ${file?.split("=")[0] ?? "no file"}, which Vyre cannot follow`);
    return /(^|[\\/])npx(-cli\.js)?$/.test(file) ? ofRunner(rest) : { file, args: rest };
  }
  const file = installedScript(command, path);
  if (file) return { file, args };
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "not a Node program";
  return leaveAlone(`${name || "its command"} is ${kind}, and only Node servers can be walled`);
}
