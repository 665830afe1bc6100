import type { ConnectionEntry, CredentialEntry, Manifest, Reach, ScheduleEntry, ToolEntry } from "@vyre/contract";

/** An entry of `does.tools` with its reach filled in. */
export type DeclaredTool = ToolEntry & { reach: Reach };

/** Everything that a module may do, as plain JSON in a stable order. The install card and the lock file hold this. */
export interface Capabilities {
  tools: DeclaredTool[];
  /** What `ctx.fetch` may read. */
  hosts: string[];
  credentials: CredentialEntry[];
  connections: ConnectionEntry[];
  /** Other modules' tools, and `gate.request`. */
  calls: string[];
  emits: string[];
  subscriptions: string[];
  /** The kinds of memory that it writes. */
  memory: string[];
  /** The kinds of notice that it raises. */
  notices: string[];
  /** Its daily cap in US dollars, or `null` when it may not spend. */
  dailyUsd: number | null;
  /** Absent when it has none. */
  schedules?: ScheduleEntry[];
  /** What it draws in the Deck. Absent when it draws nothing. */
  slots?: string[];
  /** Absent when it adds none. */
  commands?: { verb: string; tool: string }[];
  /** It runs all the time, and not only on demand. */
  staysUp?: true;
}

/** The tools of a valid manifest, in its order, each as an object with a reach. */
export function toolEntries(manifest: Pick<Manifest, "does">): DeclaredTool[] {
  return (manifest.does?.tools ?? []).map((entry) => {
    const {
      name,
      summary,
      reach = "anyone",
      outward,
      sends,
      cost,
      verify,
    }: ToolEntry = typeof entry === "string" ? { name: entry } : entry;
    return {
      name,
      ...(summary && { summary }),
      reach,
      ...(outward && { outward }),
      ...(sends && { sends }),
      ...(cost && { cost }),
      ...(verify && { verify }),
    };
  });
}

const sorted = (names: string[] = []): string[] => [...new Set(names)].sort();

function sortedBy<Key extends string, Entry extends Record<Key, string>>(key: Key, entries: Entry[] = []): Entry[] {
  return entries.map((entry) => ({ ...entry })).sort((a, b) => (a[key] < b[key] ? -1 : 1));
}

/** What a valid manifest lets its module do. */
export function capabilities(manifest: Manifest): Capabilities {
  const { does, needs, watches, teaches, shows } = manifest;
  return {
    tools: sortedBy("name", toolEntries(manifest)),
    hosts: sorted(needs?.network),
    credentials: sortedBy("id", needs?.credentials),
    connections: sortedBy("provider", needs?.connections),
    calls: sorted(needs?.tools),
    emits: sorted(watches?.emits),
    subscriptions: sorted(watches?.on),
    memory: sorted(teaches?.memory),
    notices: sorted(shows?.notices),
    dailyUsd: needs?.spend?.dailyUsd ?? null,
    ...(Array.isArray(does?.schedules) && does.schedules.length > 0 && { schedules: does.schedules }),
    ...(shows?.deck?.length && { slots: sorted(shows.deck) }),
    ...(does?.commands?.length && { commands: does.commands.map(({ verb, tool }) => ({ verb, tool })) }),
    ...(manifest["x-keep-awake"] === true && { staysUp: true }),
  };
}

/** Whether a credential only verifies webhooks, and so is sent to no host. */
export const onlyVerifies = ({ does }: Pick<Manifest, "does">, { id, hosts }: CredentialEntry): boolean =>
  !hosts && (does?.tools ?? []).some((tool) => typeof tool === "object" && tool.verify?.credential === id);

/** The credentials that a module's requests can carry. */
export const sentKeys = (manifest: Pick<Manifest, "does" | "needs">): CredentialEntry[] =>
  manifest.needs?.credentials?.filter((entry) => !onlyVerifies(manifest, entry)) ?? [];

/** What the person types to give a module one of its credentials. */
export function keyCommand(manifest: Pick<Manifest, "name" | "does">, entry: CredentialEntry): string {
  const host = entry.hosts || onlyVerifies(manifest, entry) ? "" : " --host <host>";
  return `vyre vault ${entry.oauth ? "login" : "set"} ${manifest.name}/${entry.id}${host}${entry.oauth ? " --client-id <id>" : ""}`;
}
