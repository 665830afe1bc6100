import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { VyreError, visible } from "@vyre/contract";
import { checkHostPattern } from "@vyre/egress";
import { RESERVED_NAMES } from "@vyre/manifest";
import type { Grants } from "@vyre/mcp-driver";
import { checkAuth } from "@vyre/vault";
import { ifMissing } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import { isModuleName } from "../home/lock.js";
import type { ServerRequest } from "../installer-type.js";
import { isWithin } from "../sources/packages.js";

const badInput = (problem: string, fix: string) => new VyreError("bad_input", `${visible(problem)}. ${fix}`);
const unique = (names: string[]): string[] => [...new Set(names)].sort();

/** @throws `bad_input` for a name that no module could have. */
export function checkName(name: string): void {
  if (RESERVED_NAMES.includes(name))
    throw badInput(`${name} is one of Vyre's own words`, `Use another, such as ${name}-server`);
  if (!isModuleName(name))
    throw badInput(
      `${name} cannot name a server`,
      "Use 2 to 41 lowercase letters, digits and dashes, starting with a letter",
    );
}

function checkVariable(name: string): string {
  if (/^[A-Za-z_]\w{0,99}$/.test(name)) return name;
  // It is not repeated: a person may well have put the key itself here.
  throw badInput("that is not the name of a variable", "Give a name such as API_KEY. A key's value is asked for later");
}

async function folderOf(text: string, cwd: string, home: string) {
  const [, typed = "", mode] = /^(.*?)(?::(r[wo]))?$/s.exec(text) ?? [];
  const given = resolve(
    cwd,
    typed.replace(/^~(?=\/|$)/, () => homedir()),
  );
  const path = await realpath(given).catch(ifMissing);
  if (!typed || !path || !(await stat(path)).isDirectory())
    throw badInput(`there is no folder at ${given}`, "Check the path, or make it");
  if (isWithin(path, home) || isWithin(home, path))
    throw badInput(
      `${path} overlaps Vyre's home, where the keys and approvals are`,
      "Give a smaller folder, or another",
    );
  return { typed, path, write: mode === "rw" };
}

/** Checks what the person typed, and writes it in one form. */
export async function grantsOf(request: ServerRequest, home: string): Promise<Grants> {
  const { cwd = ".", env = {}, entry, headers, only, except } = request;
  const realHome = await realpath(home);
  const folders = await Promise.all((request.folders ?? []).map((text) => folderOf(text, cwd, realHome)));
  const hosts = unique((request.hosts ?? []).map(checkHostPattern));
  const auth = checkAuth(request.auth ?? "auto");
  const keys = unique((request.keys ?? []).map(checkVariable)).map((variable) => ({ variable, auth, hosts }));
  const both = Object.keys(env)
    .map(checkVariable)
    .find((name) => request.keys?.includes(name));
  if (both) throw badInput(`${both} is both a key and a plain variable`, "Give it only as a key");
  // The server works in a folder of its own, so a folder that is also an argument must be spelled in full.
  const inFull = (word: string) => folders.find(({ typed }) => typed === word)?.path ?? word;
  return {
    args: (request.args ?? []).map(inFull),
    env,
    hosts,
    keys,
    folders: folders.map(({ path, write }) => ({ path, write })),
    reads: unique(request.reads ?? []),
    ...(entry && { entry }),
    ...(headers && { headers }),
    ...(only && { only }),
    ...(except && { except }),
  };
}

/** Makes each stored key follow the hosts that its server has gained or lost. Hosts that the person bound by hand stay. */
export function rebindKeys(
  { vault }: Ledger,
  name: string,
  before: Grants | undefined,
  after: Grants | undefined,
): void {
  for (const { variable, hosts } of after?.keys ?? []) {
    const stored = vault.list(name).find(({ id }) => id === variable);
    const had = before?.keys.find((key) => key.variable === variable)?.hosts ?? [];
    if (!stored || String(had) === String(hosts)) continue;
    vault.bind(name, variable, unique([...stored.hosts.filter((host) => !had.includes(host)), ...hosts]));
  }
}
