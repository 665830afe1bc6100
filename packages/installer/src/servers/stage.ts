import { mkdir, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";
import { type Grants, manifestOf, recordsOf, type Server, tryServer } from "@vyre/mcp-driver";
import { toolChanges } from "../card/server.js";
import { removeTree } from "../home/disk.js";
import type { Ledger } from "../home/ledger.js";
import type { Offers } from "../home/releases.js";
import type { ServerRequest, Source } from "../installer-type.js";
import { wallForTrial } from "../launch.js";
import { parseSource, sourceText } from "../sources/source.js";
import { refuseConflicts } from "../staging/neighbours.js";
import { type Candidate, candidateOf } from "../staging/shelf.js";
import { copyData } from "../tree/copy-data.js";
import { hashTree, treeCheck } from "../tree/hash.js";
import { checkName, grantsOf } from "./grants.js";
import { fetchProgram } from "./program.js";
import { describeRemote, isRemote, remoteRequest } from "./remote.js";

type How = Pick<ServerRequest, "name" | "entry" | "trusted" | "cwd" | "onProgress"> & { source?: string };

const codeIn = (scratch: string): string => join(scratch, "server");

function installedServer(ledger: Ledger, name: string): Server | undefined {
  return ledger.releases.get(ledger.lock.modules.get(name)?.hash ?? "")?.server;
}

/** Writes the description beside the code, so that one hash pins both. */
async function seal(
  ledger: Ledger,
  scratch: string,
  server: Server,
  { offers, warnings, ...pin }: { source: Source; trusted: boolean; offers?: Offers; warnings: string[] },
): Promise<Candidate> {
  const dir = codeIn(scratch);
  await writeFile(join(dir, "server.json"), `${JSON.stringify(server, null, 2)}\n`);
  const manifest = manifestOf(server);
  refuseConflicts(ledger, manifest);
  const release = { manifest, tools: recordsOf(server), watchers: [], keepsTimer: false, server, offers };
  const candidate = await candidateOf(ledger, { scratch, dir, release, warnings, ...pin, hash: await hashTree(dir) });
  const before = installedServer(ledger, server.name);
  if (before) candidate.staged.widened.push(...toolChanges(before, server));
  return candidate;
}

async function stageLocal(ledger: Ledger, scratch: string, how: How, grants: Grants): Promise<Candidate> {
  const { name } = how;
  const old = ledger.lock.modules.get(name);
  const trusted = how.trusted ?? old?.trusted ?? false;
  const wall = wallForTrial(await ledger.wall(), name, trusted);
  const from = await parseSource(how.source ?? sourceText(ledger.entry(name).source), how.cwd);
  const { source, ...program } = await fetchProgram(ledger, from, codeIn(scratch), scratch, how);

  const data = join(scratch, "data");
  await mkdir(data);
  const place = { wall, dir: codeIn(scratch), data: await realpath(data) };
  const { survey, failure, hosts } = await tryServer({ ...program, grants }, place);
  await removeTree(data);

  const warnings: string[] = [];
  if (failure) {
    const wantedToWrite = grants.folders.some(({ write }) => write) && /EROFS|EACCES|restricted/.test(failure.message);
    if (failure.code === "unsupported" || (hosts.length === 0 && !wantedToWrite))
      throw new VyreError(
        failure.code === "unsupported" ? failure.code : "start_failed",
        `${name} did not start: ${failure.message}`,
      );
    warnings.push(
      `it does not start until it can ${wantedToWrite ? "write its folder" : "reach the network"}, so its tools are not recorded yet. Once it is added and has its keys, run: vyre mcp allow ${name}`,
      `without that, ${failure.message}`,
    );
  }
  const { tools = [], serves = {} } = survey ?? installedServer(ledger, name) ?? {};
  const unknown = [...grants.reads, ...(grants.only ?? [])].find((tool) => !tools.some((each) => each.name === tool));
  if (survey && unknown) warnings.push(`it has no tool ${unknown}`);
  const unlisted = hosts.filter((host) => !grants.hosts.includes(host));
  if (unlisted.length > 0)
    warnings.push(`as it starts it asks for ${unlisted.join(", ")}, which this card does not allow`);
  return seal(ledger, scratch, { format: 1, name, ...program, grants, tools, serves }, { source, trusted, warnings });
}

async function stageRemote(
  ledger: Ledger,
  scratch: string,
  request: ServerRequest,
  grants: Grants,
): Promise<Candidate> {
  const { server, warnings } = await describeRemote(ledger, request, grants, installedServer(ledger, request.name));
  await mkdir(codeIn(scratch));
  return seal(ledger, scratch, server, { source: { kind: "url", url: request.source }, trusted: false, warnings });
}

/** Fetches a server that is not to be a module. */
export async function fetchServer(ledger: Ledger, source: string, dir: string): Promise<string> {
  const scratch = await ledger.paths.newScratch();
  try {
    return (await fetchProgram(ledger, await parseSource(source), dir, scratch, {})).entry;
  } finally {
    await removeTree(scratch);
  }
}

/** Stages a server as the person describes it. If a server has that name, this is its update. */
export async function stageServer(ledger: Ledger, scratch: string, request: ServerRequest): Promise<Candidate> {
  const { name } = request;
  checkName(name);
  if (ledger.lock.modules.has(name) && !ledger.entry(name).server)
    throw new VyreError("already_installed", `${name} is the name of an installed module. Give the server another`);
  const { home } = ledger.paths;
  if (!isRemote(request.source)) return stageLocal(ledger, scratch, request, await grantsOf(request, home));
  const { source, grants } = await remoteRequest(request, home);
  return stageRemote(ledger, scratch, { ...request, source }, grants);
}

/** Stages an installed server again, from its source or another, with what it was given before. */
export function stageServerUpdate(ledger: Ledger, scratch: string, how: How, grants: Grants): Promise<Candidate> {
  const { name, source } = how;
  const url = installedServer(ledger, name)?.url;
  if (url !== undefined && source === undefined) return stageRemote(ledger, scratch, { name, source: url }, grants);
  if (url !== undefined || isRemote(source ?? ""))
    throw new VyreError(
      "bad_input",
      `an update cannot move ${name} to or from a URL. Add it again with: vyre mcp add ${name} <source>`,
    );
  return stageLocal(ledger, scratch, { ...how, entry: grants.entry }, grants);
}

/** Stages the installed files again, with what the server has asked for: the tools as they are now, and `only` these hosts. */
export async function stageOffers(ledger: Ledger, scratch: string, name: string, only?: string[]): Promise<Candidate> {
  const { hash, source, trusted } = ledger.entry(name);
  const { server, offers = { hosts: [] } } = ledger.releases.get(hash) ?? {};
  if (!server) throw new VyreError("not_found", `${name} is a module, and not an MCP server`);
  if (server.url !== undefined) return stageRemote(ledger, scratch, { name, source: server.url }, server.grants);
  const code = ledger.paths.code(name, hash);
  await copyData(code, codeIn(scratch));
  if (!(await treeCheck(codeIn(scratch), hash)()))
    throw new VyreError(
      "invalid",
      `its files have changed since it was installed. Put it right with: vyre module update ${name}`,
    );

  const named = only && (await grantsOf({ name, source: "", hosts: only }, ledger.paths.home)).hosts;
  const taken =
    named?.map((host) => offers.hosts.find((offer) => offer.host === host) ?? { host, keys: [] as string[] }) ??
    offers.hosts;
  const plus = (hosts: string[], more: { host: string }[]) =>
    [...new Set([...hosts, ...more.map(({ host }) => host)])].sort();
  const grants = {
    ...server.grants,
    hosts: plus(server.grants.hosts, taken),
    keys: server.grants.keys.map((key) => ({
      ...key,
      hosts: plus(
        key.hosts,
        taken.filter(({ keys }) => keys.includes(key.variable)),
      ),
    })),
  };
  const left = { hosts: offers.hosts.filter((offer) => !taken.includes(offer)) };
  return seal(
    ledger,
    scratch,
    { ...server, grants, tools: offers.tools ?? server.tools },
    { source, trusted, offers: left, warnings: [] },
  );
}
