import { basename, dirname, resolve, sep } from "node:path";
import { readText } from "../files/file.js";
import type { Person } from "../files/places.js";
import { leaveAlone } from "./entries.js";
import { isKey, type Keys } from "./keys.js";

/** Fills in one entry's variables. */
export interface Variables {
  /** The value of a variable: the entry's own, or else the person's. */
  value(name: string, fallback?: string): string;
  expand(text: string): string;
  /** The entry's own variables, which its arguments may use. */
  own: Record<string, string>;
}

/** Makes a path absolute, as a shell would. */
export const absolute = (path: string, home: string, from: string): string =>
  resolve(
    from,
    path.replace(/^~(?=$|[\\/])/, () => home),
  );

/** `${...}` in most clients, `{env:...}` and `{file:...}` in OpenCode, and `$NAME` and `%NAME%` in Gemini CLI. */
const REFERENCE = /\$\{([^{}]+)\}|\{((?:env|file):[^{}]+)\}|\$([A-Za-z_]\w*)|%([A-Z_]{4,})%/g;

/** A key that has no value here is asked for later. Any other variable must be set. */
export function variablesOf(file: string, project: string, { home, env }: Person, keys: Keys): Variables {
  const own: Record<string, string> = {};
  const predefined = new Map([
    ...["workspaceFolder", "workspaceRoot", "cwd", "CLAUDE_PROJECT_DIR"].map((name) => [name, project] as const),
    ["workspaceFolderBasename", basename(project)],
    ["userHome", home],
    ["HOME", home],
    ["pathSeparator", sep],
    ["/", sep],
  ]);

  function value(name: string, fallback?: string): string {
    const given = own[name] ?? predefined.get(name);
    if (given !== undefined) return given;
    const found = env[name] || fallback;
    if (isKey(name, found)) {
      const [, scheme = "", secret] = /^(Bearer )?(.+)$/s.exec(found ?? "") ?? [];
      return scheme + keys.know({ variable: name, value: secret, from: `$${name}` });
    }
    return found ?? leaveAlone(`it uses the variable ${name}, which is not set here. Set it and import again`);
  }

  function lookUp(reference: string): string {
    const [, kind, name = "", fallback] = /^(?:(env|input|file):(?!-))?(.*?)(?::-(.*))?$/s.exec(reference) ?? [];
    if (kind === "input") return keys.know({ variable: name, from: `the input ${name}` });
    if (kind !== "file") return value(name, fallback);
    const path = absolute(name, home, dirname(file));
    return keys.know({ variable: basename(path), value: readText(path).trim() || undefined, from: path });
  }

  const expandsBare = basename(dirname(file)) === ".gemini";
  return {
    own,
    value,
    expand: (text) =>
      text.replace(REFERENCE, (whole, braced?: string, tagged?: string, bare?: string, percent?: string) => {
        const reference = braced ?? tagged ?? (expandsBare ? (bare ?? percent) : undefined);
        return reference === undefined ? whole : lookUp(reference);
      }),
  };
}
