import { isRecord, VyreError } from "@vyre/contract";
import type { Launch } from "../launch.js";
import { editSettings, type Settings, valueAt } from "./file.js";
import type { Path } from "./format.js";
import { CLIENTS, isClient, type Person, personOf, userPlace } from "./places.js";

/** Vyre's own entry, in the shape that the clients with such a table of servers want. */
export function vyreEntry(table: Path, settings: Settings, { command, args, env = {} }: Launch): Settings {
  const variables = (key: string) => (Object.keys(env).length > 0 ? { [key]: env } : {});
  // OpenCode and VS Code both have had `mcp.servers`. Only OpenCode's entries are local or remote.
  const siblings = Object.values(valueAt(settings, table) ?? {});
  const isOpenCode = table.at(-1) === "mcp" || siblings.some((entry) => /^(local|remote)$/.test(Object(entry).type));
  if (isOpenCode) return { type: "local", command: [command, ...args], ...variables("environment") };
  // Codex starts the first turn without a server that is not required.
  if (table.at(-1) === "mcp_servers") return { command, args, ...variables("env"), required: true };
  return { ...(table.at(-1) === "servers" && { type: "stdio" }), command, args, ...variables("env") };
}

/**
 * Writes Vyre's entry into a client's configuration for all projects. The rest of the file stays as it was, and so
 * does whatever else the person has set on an earlier entry of Vyre's.
 *
 * @throws `bad_input` for an unknown client or a file that cannot be parsed, `unsupported` if it cannot be edited safely.
 */
export function writeClientConfig(
  client: string,
  launch: Launch,
  person?: Partial<Person>,
): { file: string; changed: boolean } {
  if (!isClient(client)) {
    throw new VyreError(
      "bad_input",
      `there is no client ${JSON.stringify(client)}. Choose one of: ${CLIENTS.join(", ")}`,
    );
  }
  const { file, key } = userPlace(client, personOf(person));
  const changed = editSettings(file, (settings) => {
    const table = key === "mcp" && valueAt(settings, [key, "servers"]) ? [key, "servers"] : [key];
    const path = [...table, "vyre"];
    const entry = vyreEntry(table, settings, launch);
    const old = valueAt(settings, path);
    const { env: _env, environment: _environment, ...kept } = isRecord(old) ? old : {};
    return [{ path, value: { ...kept, ...entry } }];
  });
  return { file, changed };
}
