/** The services that are always running, so a module may require them. */
export const BUILT_IN_SERVICES: readonly string[] =
  "events gate memory modules push settings spend undo vault watchers".split(" ");

const COMMANDS = `asks audit backup call completions connections deck demo doctor down help hooks hosts logs mcp model
module notices passkey profile restore said status tablette tools up`.split(/\s/);

/** The names that no module may take: every `vyre` command and every built-in service. */
export const RESERVED_NAMES: readonly string[] = [...COMMANDS, ...BUILT_IN_SERVICES].sort();

/** The nouns of the events that only Vyre emits. */
export const RESERVED_EVENT_NOUNS: readonly string[] = [...BUILT_IN_SERVICES, "presence", "sync"].sort();

/** Whether only Vyre may emit this type: a reserved noun, or `turn.said`. */
export function isReservedEvent(type: string): boolean {
  return type === "turn.said" || RESERVED_EVENT_NOUNS.includes(type.split(".", 1)[0] ?? "");
}

/** Many MCP clients cap a name at 64 characters, of which their own prefix `mcp__vyre__` takes 11. */
export const MAX_WIRE_NAME = 53;

/** A tool's name over MCP. Model APIs refuse dots, so `bakery.flour` is `bakery_flour`. */
export function wireName(tool: string): string {
  return tool.replaceAll(".", "_");
}

/** Whether an entry of `needs.network` covers a host, or a narrower entry. Port 443 need not be written. */
export function coversHost(entry: string, host: string): boolean {
  const [wide = "", narrow = ""] = [entry, host].map((text) => text.toLowerCase().replace(/:443$/, ""));
  return wide === narrow || (wide.startsWith("*.") && narrow.endsWith(wide.slice(1)));
}
