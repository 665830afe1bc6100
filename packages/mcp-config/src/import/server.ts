import { existsSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { parseEnv } from "node:util";
import { isRecord } from "@vyre/contract";
import { readText, type Settings } from "../files/file.js";
import type { Person } from "../files/places.js";
import { type Program, programOf, wordsOf } from "./command.js";
import { type Entry, leaveAlone, projectOf } from "./entries.js";
import { hostsOf } from "./hosts.js";
import { createKeys, type FoundKey, type Keys } from "./keys.js";
import { absolute, type Variables, variablesOf } from "./variables.js";

/** A server in Vyre's terms. In its texts `${NAME}` stands for one of its keys. */
export interface ServerPlan {
  /** `npm:<spec>`, a folder or a URL. */
  source: string;
  /** The file to run, within a folder. */
  entry?: string;
  args: string[];
  env: Record<string, string>;
  headers: Record<string, string>;
  keys: FoundKey[];
  /** The folders that its arguments and variables point into. */
  folders: string[];
  /** The hosts that its arguments and variables name, or else those that its package is known to use. */
  hosts: string[];
  /** The tools that the person had limited it to, and those that they had switched off. */
  only?: string[];
  except?: string[];
}

const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);

function listIn(written: Settings, ...names: string[]): string[] | undefined {
  const name = names.find((key) => written[key] != null);
  const list = name && written[name];
  if (name === undefined) return undefined;
  return Array.isArray(list) && list.every(isScalar)
    ? list.map(String)
    : leaveAlone(`its "${name}" is not a list of texts`);
}

function pairsIn(written: Settings, ...names: string[]): [string, string][] {
  return names.flatMap((name) => {
    const table = written[name] ?? {};
    if (!isRecord(table) || !Object.values(table).every((value) => value === null || isScalar(value))) {
      leaveAlone(`its "${name}" does not map names to texts`);
    }
    const pairs = Object.entries(table).filter(([, value]) => value !== null);
    return pairs.map(([key, value]): [string, string] => [key, String(value)]);
  });
}

function remote(url: string, headers: [string, string][], keys: Keys): Partial<ServerPlan> & { source: string } {
  const source = keys.inUrl(url.trim());
  const parsed = URL.canParse(source) && !/^[^/]*\/\/[^/]*\$\{/.test(source) ? new URL(source) : undefined;
  if (!parsed) leaveAlone("its URL is not complete");
  if (/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(parsed.hostname)) {
    leaveAlone("it is another program on this computer, which cannot be walled");
  }
  if (parsed.protocol !== "https:") leaveAlone("its URL is not https");
  return {
    source,
    headers: Object.fromEntries(headers.map(([name, value]) => [name, keys.inNamed(name, value.trim())])),
  };
}

/** The options of `mcp-remote` that only say how the bridge connects. */
const OF_THE_BRIDGE = /^--(transport|allow-http|debug|silent|host|enable-proxy|(auth|connect|headers|body)-timeout)$/;

/** `mcp-remote` is only a bridge to a URL, which Vyre reaches by itself. */
function bridged(given: string[], keys: Keys) {
  const args = given.flatMap((word) => /^(--[\w-]+)[= ](.*)$/s.exec(word)?.slice(1) ?? word);
  const valuesOf = (option: string) => args.filter((_, at) => args[at - 1] === option);
  const other = args.find((word) => /^--(?!(header|ignore-tool)$)/.test(word) && !OF_THE_BRIDGE.test(word));
  if (other?.startsWith("--static-oauth")) leaveAlone(OWN_CLIENT);
  if (other) leaveAlone(`it is run with ${other}, which Vyre cannot follow`);
  const headers = valuesOf("--header").flatMap((word): [string, string][] => {
    const [, name, value = ""] = /^([^:]+):(.*)$/s.exec(word) ?? [];
    return name ? [[name.trim(), value]] : [];
  });
  return {
    ...remote(args.find((word) => /^https?:/.test(word)) ?? "", headers, keys),
    except: valuesOf("--ignore-tool"),
  };
}

/** A file's package: the nearest folder with a package.json, or the file's own. */
function packageOf(file: string, home: string): { source: string; entry: string } {
  if (!existsSync(file)) leaveAlone(`its file ${file} does not exist`);
  let source = dirname(file);
  for (let folder = source; folder !== home && folder !== dirname(folder); folder = dirname(folder)) {
    if (!existsSync(join(folder, "package.json"))) continue;
    source = folder;
    if (!/^(dist|build|lib|esm|cjs)$/.test(basename(folder))) break;
  }
  if (source === home) leaveAlone("its file lies directly in your home folder. Give it a folder of its own");
  return { source, entry: relative(source, file) };
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** These describe the person's machine, and the wall sets its own. */
const MACHINE =
  /^(PATH|HOME|USER(PROFILE)?|(LOCAL)?APPDATA|SYSTEMROOT|NODE_(PATH|OPTIONS|EXTRA_CA_CERTS)|NPM_CONFIG_.*|(HTTPS?|ALL|NO)_PROXY)$/i;

/** A program that runs here, with its paths made absolute. */
export function local(
  program: Program,
  { own }: Variables,
  keys: Pick<Keys, "inVariable" | "inNamed" | "inText">,
  home: string,
  cwd: string,
) {
  const folders = new Set<string>();
  /** Behind the wall a path must be absolute, and its folder granted. */
  function located(text: string, isBare = false): string {
    if (!/^(\.{1,2}|~)($|\/)|^\/./.test(text) || text.includes("${")) return text;
    const path = absolute(text, home, cwd);
    const folder = isFolder(path) ? path : dirname(path);
    if (folder === dirname(folder) || !isFolder(folder)) return text;
    // A file brings its whole folder, so be sure that it is one, and that the folder is not everything.
    if (isBare && !existsSync(path) && !extname(path))
      leaveAlone(`its folder ${path} does not exist. Make it, or take it out`);
    if (folder === home && path !== home)
      leaveAlone(`${path} lies directly in your home folder, all of which it would get. Give it a folder of its own`);
    folders.add(folder);
    return path;
  }

  const env = Object.entries(own).flatMap(([name, value]) => {
    if (/^(postgres|mysql|mongodb|redis|amqp)[\w+]*:\/\//.test(value)) leaveAlone(DATABASE);
    const text = MACHINE.test(name) ? undefined : keys.inVariable(name, value);
    return text === undefined ? [] : [[name, located(text)]];
  });
  const args = program.args.map((word, at) => {
    if (/\b(postgres|mysql|mongodb|redis|amqp)[\w+]*:\/\//.test(word)) leaveAlone(DATABASE);
    const [, option, value = ""] = /^(-{0,2}[\w-]+)=(.*)$/s.exec(word) ?? [];
    if (option) return `${option}=${located(keys.inNamed(option, value))}`;
    const before = program.args[at - 1] ?? "";
    const isValue = /^(--[\w-]+|-[kt])$/.test(before) && !/^-(-|\w{1,8}$)/.test(word);
    return located(isValue ? keys.inNamed(before, word) : keys.inText(word), !isValue);
  });
  const rest = {
    args,
    env: Object.fromEntries(env),
    folders: [...folders],
    hosts: hostsOf(program, [...args, ...env.flat()]),
  };
  if ("file" in program) return { ...packageOf(absolute(program.file, home, cwd), home), ...rest };
  if (/^[.~/]/.test(program.spec)) return { source: absolute(program.spec, home, cwd), ...rest };
  // It is not repeated, since an address may hold a key.
  if (/:|^[^@]+\//.test(program.spec)) leaveAlone("its package comes from git or a URL. Add it with: vyre mcp add");
  return { source: `npm:${program.spec}`, ...rest };
}

const DATABASE = "it talks to a database, and only HTTP passes the wall";
const OWN_CLIENT = "it signs in with a client of its own";

function headersOf(written: Settings, { expand, value }: Variables): [string, string][] {
  if (written.headersHelper) leaveAlone("a command makes its headers");
  const signIn = Object.keys({ ...Object(written.oauth), ...Object(written.auth) });
  if (signIn.some((name) => /^client_?(id|secret)$/i.test(name))) leaveAlone(OWN_CLIENT);
  const { bearer_token_env_var: bearer, bearer_token: token } = written;
  const authorization = bearer ? value(String(bearer)) : token;
  return [
    ...pairsIn(written, "headers", "http_headers").map(([name, text]): [string, string] => [name, expand(text)]),
    ...pairsIn(written, "env_http_headers").map(([name, variable]): [string, string] => [name, value(variable)]),
    ...(authorization ? [["Authorization", `Bearer ${authorization}`] as [string, string]] : []),
  ];
}

/** Its command line. Cursor and others also take a whole line as `command`. */
function commandOf(written: Settings, variables: Variables): string[] {
  const { command } = written;
  const args = (listIn(written, "args") ?? []).map(variables.expand);
  if (typeof command !== "string") {
    return [
      ...(listIn(written, "command") ?? leaveAlone("it has neither a command nor a URL")).map(variables.expand),
      ...args,
    ];
  }
  const line = variables.expand(command).trim();
  return [...(/^[\w.=-]+\s|^[^\s\\]+\s+-/.test(line) ? wordsOf(line, variables) : [line]), ...args];
}

/** @throws `unsupported`, with the reason, for an entry that must be left alone. */
export function planOf(entry: Entry, person: Person, toolsOff: string[]): ServerPlan {
  const { written, file } = entry;
  if (!isRecord(written)) leaveAlone("it has neither a command nor a URL");
  if (JSON.stringify(written).includes("\\u0000")) leaveAlone("it holds a NUL character");
  const project = projectOf(entry, person);
  const keys = createKeys();
  const variables = variablesOf(file, project, person, keys);
  const { expand, own } = variables;
  const path = (text: unknown) => absolute(expand(String(text)), person.home, project);

  function described(written: Settings): Partial<ServerPlan> & { source: string } {
    const url = written.httpUrl ?? written.url ?? written.serverUrl;
    if (url && !written.command) return remote(expand(String(url)), headersOf(written, variables), keys);
    const fromFile = written.envFile ? parseEnv(readText(path(written.envFile))) : {};
    const passedOn = (listIn(written, "env_vars") ?? []).filter((name) => person.env[name]);
    Object.assign(own, fromFile, Object.fromEntries(passedOn.map((name) => [name, variables.value(name)])));
    Object.assign(
      own,
      Object.fromEntries(pairsIn(written, "env", "environment").map(([name, text]) => [name, expand(text)])),
    );
    const program = programOf(commandOf(written, variables), variables, person.env.PATH);
    if ("spec" in program && /^mcp-remote(@|$)/.test(program.spec)) return bridged(program.args, keys);
    if ("spec" in program && /^@modelcontextprotocol\/server-memory(@|$)/.test(program.spec) && !own.MEMORY_FILE_PATH)
      leaveAlone(
        "it keeps its memory beside its code. Move that file to a folder of its own, and set MEMORY_FILE_PATH",
      );
    return local(program, variables, keys, person.home, path(written.cwd ?? "."));
  }

  const { except: ignored = [], ...plan } = described(written);
  const only = listIn(written, "enabled_tools", "includeTools");
  const except = [
    ...(listIn(written, "disabled_tools", "excludeTools", "disabledTools") ?? []),
    ...ignored,
    ...toolsOff,
  ];
  if (except.some((name) => name.includes("*"))) leaveAlone("its tools are switched off by a pattern. Name each one");
  const filters = { ...(only && { only }), ...(except.length > 0 && { except }) };
  return { args: [], env: {}, headers: {}, folders: [], hosts: [], ...plan, keys: keys.found, ...filters };
}
