import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { VyreError } from "@vyre/contract";
import { type Change, editSettings, valueAt } from "../files/file.js";
import { CLIENTS, filesOf, isClient, type Person, personOf } from "../files/places.js";
import { vyreEntry } from "../files/vyre-entry.js";
import type { Launch } from "../launch.js";
import { type Entry, entriesOf, leaveAlone } from "./entries.js";
import { planOf, type ServerPlan } from "./server.js";
import { absolute } from "./variables.js";

/** A server that Vyre can take over. */
export interface FoundServer extends ServerPlan {
  /** Its entry's name, spelt as a module's. */
  name: string;
  /** Every entry that describes it. */
  entries: Entry[];
}

/** What a client's configuration holds. */
export interface Found {
  files: string[];
  servers: FoundServer[];
  /** The entries that Vyre cannot take over, and why. */
  left: { name: string; file: string; reason: string }[];
}

function filesFrom(from: string, person: Person): string[] {
  const client = from.toLowerCase().replace(/^gemini-cli$/, "gemini");
  const places = isClient(client) ? filesOf(client, person) : [absolute(from, person.home, person.cwd)];
  const files = places.filter(existsSync);
  if (files.length > 0) return files;
  if (isClient(client)) {
    throw new VyreError(
      "not_found",
      `${client} has no configuration at ${places.join(" or ")}. Give its file's path instead`,
    );
  }
  throw new VyreError("not_found", `${from} is neither a file nor a client. Choose one of: ${CLIENTS.join(", ")}`);
}

/** `Flour Co`, and `io.example/flour_co` from a registry, are `flour-co`. */
function moduleName(name: string): string {
  const last = name.split("/").findLast(Boolean) ?? "";
  const words =
    last
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const joined = words.join("-");
  return (/^[a-z]./.test(joined) ? joined : ["mcp", ...words].join("-")).slice(0, 32).replace(/-$/, "");
}

const isVyre = ({ name, written }: Entry): boolean =>
  name === "vyre" ||
  [Object(written).command, Object(written).args].flat().some((word) => /(^|[\\/])@?vyre(\/cli\b.*)?$/.test(word));

/**
 * Reads the servers of a client, for the person and for the project that they are in, or those of one file. It
 * changes and runs nothing.
 *
 * @throws `not_found` when there is no such file, `bad_input` when one cannot be parsed.
 */
export function findServers(from: string, given?: Partial<Person>): Found {
  const person = personOf(given);
  const files = filesFrom(from, person);
  const read = files.map((file) => entriesOf(file, person));
  const off = read.flatMap((file) => file.off);
  const toolsOff = ({ name }: Entry): string[] =>
    read
      .flatMap((file) => file.toolsOff)
      .flatMap((tool) => (tool === `${name}*` ? "*" : tool.startsWith(`${name}_`) ? tool.slice(name.length + 1) : []));
  const found: Found = { files, servers: [], left: [] };
  const leave = ({ name, file }: Entry, reason: string) => found.left.push({ name, file, reason });

  for (const entry of read.flatMap((file) => file.entries).filter((entry) => !isVyre(entry))) {
    try {
      if (off.includes(entry.name.toLowerCase()) || toolsOff(entry).includes("*")) leaveAlone("it is switched off");
      const server = { name: moduleName(entry.name), ...planOf(entry, person, toolsOff(entry)) };
      const earlier = found.servers.find(({ name }) => name === server.name);
      if (!earlier) found.servers.push({ ...server, entries: [entry] });
      else if (isDeepStrictEqual({ ...server, entries: earlier.entries }, earlier)) earlier.entries.push(entry);
      else leaveAlone(`another server, in ${earlier.entries[0]?.file}, has the same name. Rename one and import again`);
    } catch (error) {
      if (!(error instanceof VyreError)) throw error;
      leave(entry, error.message);
    }
  }
  for (const entry of read.flatMap((file) => file.elsewhere).filter((entry) => !isVyre(entry))) {
    leave(entry, `it belongs to the project ${entry.table[1]}. Import from that folder`);
  }
  return found;
}

/**
 * Takes these servers' entries out of their files and puts Vyre's one entry where they were. The rest of each file
 * stays as it was, and so does an entry that has changed since it was read. No copy is kept, as it would hold the keys.
 *
 * @returns The files that changed.
 */
export function replaceServers(servers: Pick<FoundServer, "entries">[], launch: Launch): string[] {
  const entries = servers.flatMap((server) => server.entries);
  return [...new Set(entries.map(({ file }) => file))].filter((file) =>
    editSettings(file, (settings): Change[] => {
      const gone = entries.filter(
        (entry) =>
          entry.file === file && isDeepStrictEqual(valueAt(settings, [...entry.table, entry.name]), entry.written),
      );
      const hasVyre = (table: Entry["table"]) =>
        Object.entries(valueAt(settings, table) ?? {}).some(([name, written]) =>
          isVyre({ file, table, name, written }),
        );
      const tables = [...new Map(gone.map(({ table }) => [JSON.stringify(table), table])).values()];
      return [
        ...gone.map(({ table, name }) => ({ path: [...table, name] })),
        ...tables
          .filter((table) => !hasVyre(table))
          .map((table) => ({ path: [...table, "vyre"], value: vyreEntry(table, settings, launch) })),
      ];
    }),
  );
}
