import { isDeepStrictEqual } from "node:util";
import { toFailure, VyreError, visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { RESERVED_NAMES } from "@vyre/manifest";
import { type Found, type FoundServer, findServers, replaceServers } from "@vyre/mcp-config";
import { type Lines, type Output, request, session } from "../../frame/session.js";
import { consent } from "../../terminal/prompts.js";
import { addServer, storeKeys, valuesOf, withAskedKeys } from "./add.js";
import { clientLaunch } from "./config.js";

interface Flags {
  replace?: boolean | undefined;
  dryRun?: boolean | undefined;
  yes?: boolean | undefined;
}

/** A server without its keys' values, and without its entries, which hold them. */
const shown = ({ entries: _entries, keys, ...server }: FoundServer) => ({
  ...server,
  keys: keys.map(({ variable, value, from }) => ({ variable, from, found: value !== undefined })),
});

function planLines({ name, source, args, keys, hosts, folders }: FoundServer): Lines {
  const facts = [
    ...keys.map(
      ({ variable, value, from }) => `key ${variable}: ${value ? `from ${from}` : "not found, so you give it"}`,
    ),
    ...hosts.map((host) => `host ${host}`),
    ...folders.map((path) => `folder ${path}, to read and change`),
  ];
  return [
    `  ${session.paint.strong(name)}  ${visible([source, ...args].join(" "))}`,
    facts.map((fact) => `    ${visible(fact)}`),
  ];
}

const leftLines = (left: Found["left"]): Lines =>
  left.length > 0 && ["Left alone:", left.map(({ name, reason }) => `  ${visible(`${name}: ${reason}`)}`)];

const taken = (what: string) =>
  new VyreError("already_installed", `Vyre has ${what}. Rename the entry and import again`);

/** Adds one, or stores the keys of one that an earlier import added. Says whether Vyre now has all that its entry had. */
async function add(found: FoundServer, yes: boolean | undefined): Promise<boolean> {
  const { entries: _entries, keys, folders, ...plan } = found;
  const given = {
    ...plan,
    folders: folders.map((path) => `${path}:rw`),
    keys: keys.map(({ variable }) => variable),
    secrets: valuesOf(keys),
  };
  const server = session.canAsk ? await withAskedKeys(given) : { ...given, keysLater: true };
  const earlier = (await request("module.list", {})).modules.find(({ name }) => name === plan.name);
  if (!earlier) await addServer(server, { yes, open: true, canSignIn: session.canAsk });
  else if (!isSame(earlier, found)) throw taken("another module of this name");
  else
    await storeKeys(server, false).catch((error: unknown) => {
      throw toFailure(error).code === "conflict" ? taken("this server with another key") : error;
    });
  return (await request("vault.list", { module: plan.name })).missing.length === 0;
}

function isSame({ source, server }: Reply<"module.list">["modules"][number], found: FoundServer): boolean {
  const text = source.kind === "npm" ? `npm:${source.spec}` : "url" in source ? source.url : source.path;
  const settings = (given: FoundServer | NonNullable<typeof server>) => {
    const { entry, args, env, headers = {}, only, except, keys } = given;
    return [entry, args, env, headers, only, except, keys.map(({ variable }) => variable).sort()];
  };
  return server !== undefined && text === found.source && isDeepStrictEqual(settings(server), settings(found));
}

/** `vyre mcp import`: shows the plan, then each server's card. One that fails does not stop the rest. */
export async function importFrom(from: string, { replace, dryRun, yes }: Flags): Promise<Output> {
  const { files, left, ...found } = findServers(from);
  const servers = found.servers.map((server) =>
    RESERVED_NAMES.includes(server.name) ? { ...server, name: `${server.name}-server` } : server,
  );
  const json = { servers: servers.map(shown), added: [] as string[], left, replaced: [] as string[] };
  const read = files.map((file) => `Read ${visible(file)}`);
  const plan = servers.length > 0 ? ["To add:", servers.map(planLines)] : "It has no server that Vyre can add.";
  if (dryRun || servers.length === 0) return { json, text: [read, plan, leftLines(left)] };
  await consent(session, {
    card: [read, plan, leftLines(left)],
    question: "Fetch these, and see each one's card?",
    act: "add them",
    yes,
  });

  const whole: FoundServer[] = [];
  const notes: string[] = [];
  const failed: Found["left"] = [];
  for (const server of servers) {
    const { name, entries } = server;
    try {
      if (await add(server, yes)) whole.push(server);
      else notes.push(`${name} lacks a key, so its entry stays. See: vyre vault list`);
      if (server.hosts.length === 0 && server.keys.length > 0 && !server.source.startsWith("https:"))
        notes.push(`${name} has no host yet. After its first call, allow the one it asked for: vyre mcp allow ${name}`);
      json.added.push(name);
    } catch (error) {
      const { code, message } = toFailure(error);
      if (code === "interrupted") throw error;
      failed.push({ name, file: entries[0]?.file ?? "", reason: message });
    }
  }
  if (replace && whole.length > 0) json.replaced = replaceServers(whole, await clientLaunch());
  const swap = replace
    ? json.replaced.map((file) => `Swapped their entries for Vyre's in ${visible(file)}. Restart the client.`)
    : whole.length > 0 &&
      "The client still runs them itself, with their keys. To swap them for Vyre, run this again with --replace.";
  return {
    json: { ...json, left: [...left, ...failed] },
    text: [
      json.added.length > 0 && `${session.paint.good("added")}: ${json.added.join(", ")}`,
      leftLines(failed),
      notes,
      swap,
    ],
    ok: failed.length === 0,
  };
}
