import { homedir } from "node:os";
import { VyreError } from "@vyre/contract";
import { programOf } from "./command.js";
import { leaveAlone } from "./entries.js";
import { createKeys } from "./keys.js";
import { local, type ServerPlan } from "./server.js";

// The same readings, for a server that the person types and does not import.

/**
 * What a command runs, if that is a Node server. Its arguments and variables stay as they are, but for paths.
 *
 * @throws `unsupported`, with the reason, when it cannot be walled.
 */
export function planCommand(given: {
  command: string;
  args?: string[] | undefined;
  env?: Record<string, string> | undefined;
  cwd: string;
}): Omit<ServerPlan, "headers" | "keys"> {
  const { command, args = [], env, cwd } = given;
  const variables = { own: { ...env }, expand: String, value: () => leaveAlone("it is started by a shell script") };
  const asItIs = (_name: string, value: string) => value;
  const program = programOf([command, ...args], variables, process.env.PATH);
  return local(program, variables, { inVariable: asItIs, inNamed: asItIs, inText: String }, homedir(), cwd);
}

/** Takes the keys out of a URL and out of headers written as `Name: value`. A `${NAME}` in them is a key to ask for. */
export function planUrl(url: string, headerLines: string[] = []): Pick<ServerPlan, "source" | "headers" | "keys"> {
  const keys = createKeys();
  const source = keys.inUrl(url);
  const headers = headerLines.map((line) => {
    const [, name, value = ""] = /^\s*([\w-]+)\s*:\s*(.*?)\s*$/s.exec(line) ?? [];
    if (!name) throw new VyreError("bad_input", 'a header has no name. Write it as "Name: value"');
    return [name, keys.inNamed(name, value)];
  });
  const marked = [...[source, ...headers.flat()].join().matchAll(/\$\{(\w+)\}/g)].map(([, variable = ""]) => variable);
  const keyOf = (variable: string) =>
    keys.found.find((key) => key.variable === variable) ?? { variable, from: "the command" };
  return { source, headers: Object.fromEntries(headers), keys: [...new Set(marked)].map(keyOf) };
}
