import { isDeepStrictEqual } from "node:util";
import {
  type CredentialEntry,
  coversEvent,
  type Manifest,
  type Outward,
  type Reach,
  type ScheduleEntry,
} from "@vyre/contract";
import { type Capabilities, capabilities, type DeclaredTool } from "./capabilities.js";
import { coversHost } from "./names.js";

/** One way in which a new version may do more than the old one. `name` is the tool, host, id, pattern or kind. */
export type Widening =
  | { kind: "tool" | "sends"; name: string; tool: DeclaredTool }
  | { kind: "reach"; name: string; from: Reach; to: Reach }
  | { kind: "outward"; name: string; from: Outward | null; to: Outward | null }
  | {
      kind: "cost" | "host" | "credential" | "connection" | "call" | "subscription" | "memory" | "notice";
      name: string;
    }
  | { kind: "slot" | "awake"; name: string }
  | { kind: "command"; name: string; calls: string }
  | { kind: "verify"; name: string; tool: DeclaredTool }
  | { kind: "schedule"; name: string; schedule: ScheduleEntry }
  | { kind: "spend"; name: "dailyUsd"; from: number | null; to: number };

/** `anyone` includes the callers of `asked` and of `modules`. Every other change of reach lets someone new in. */
const letsMoreIn = (from: Reach, to: Reach): boolean => from !== to && (from !== "anyone" || to === "hook");

function toolWidenings(old: DeclaredTool | undefined, tool: DeclaredTool): Widening[] {
  const { name, reach, outward = null } = tool;
  if (!old) return [{ kind: "tool", name, tool }];
  const found: Widening[] = [];
  if (letsMoreIn(old.reach, reach)) found.push({ kind: "reach", name, from: old.reach, to: reach });
  // Gaining it lets the tool act outside, and losing it takes the tool out from behind the Gate.
  if ((old.outward ?? null) !== outward) found.push({ kind: "outward", name, from: old.outward ?? null, to: outward });
  if (tool.sends?.length && !isDeepStrictEqual(tool.sends, old.sends)) found.push({ kind: "sends", name, tool });
  // Gaining it opens the route to whoever holds the secret, token or not. Losing it drops the check.
  if (reach === "hook" && !isDeepStrictEqual(tool.verify, old.verify)) found.push({ kind: "verify", name, tool });
  if (tool.cost && !old.cost) found.push({ kind: "cost", name });
  return found;
}

function sameKey(old: CredentialEntry, now: CredentialEntry): boolean {
  const identity = ({ id, kind, provider, item = id, auth = "bearer", oauth }: CredentialEntry) =>
    JSON.stringify([id, kind, provider, item, auth, oauth?.authorizeUrl, oauth?.tokenUrl, oauth?.params]);
  const more = [
    ...gained(old.hosts ?? [], now.hosts ?? [], coversHost),
    ...gained(old.oauth?.scopes ?? [], now.oauth?.scopes ?? []),
  ];
  return identity(old) === identity(now) && more.length === 0 && (old.multiple === true || !now.multiple);
}

function gained<Item>(old: Item[], now: Item[], covers: (old: Item, now: Item) => boolean = Object.is): Item[] {
  return now.filter((item) => !old.some((held) => covers(held, item)));
}

const asCapabilities = (source: Manifest | Capabilities) => ("name" in source ? capabilities(source) : source);

/**
 * What `after` may do that `before` could not. An update needs the person's consent unless this is empty.
 * Each side is a valid manifest, or its `capabilities`.
 */
export function widened(before: Manifest | Capabilities, after: Manifest | Capabilities): Widening[] {
  const [old, now] = [asCapabilities(before), asCapabilities(after)];
  const oldTools = new Map(old.tools.map((tool) => [tool.name, tool]));
  const providers = ({ connections }: Capabilities) => connections.map(({ provider }) => provider);
  const doors = [
    ["host", gained(old.hosts, now.hosts, coversHost)],
    ["credential", gained(old.credentials, now.credentials, sameKey).map(({ id }) => id)],
    ["connection", gained(providers(old), providers(now))],
    ["call", gained(old.calls, now.calls)],
    ["subscription", gained(old.subscriptions, now.subscriptions, coversEvent)],
    ["memory", gained(old.memory, now.memory)],
    ["notice", gained(old.notices, now.notices)],
    ["slot", gained(old.slots ?? [], now.slots ?? [])],
  ] as const;

  const found: Widening[] = [
    ...now.tools.flatMap((tool) => toolWidenings(oldTools.get(tool.name), tool)),
    ...doors.flatMap(([kind, names]) => names.map((name) => ({ kind, name }))),
  ];
  for (const schedule of gained(old.schedules ?? [], now.schedules ?? [], isDeepStrictEqual))
    found.push({ kind: "schedule", name: schedule.tool, schedule });
  for (const { verb, tool } of gained(old.commands ?? [], now.commands ?? [], isDeepStrictEqual))
    found.push({ kind: "command", name: verb, calls: tool });
  if (now.staysUp && !old.staysUp) found.push({ kind: "awake", name: "x-keep-awake" });
  if (now.dailyUsd !== null && now.dailyUsd > (old.dailyUsd ?? -1)) {
    found.push({ kind: "spend", name: "dailyUsd", from: old.dailyUsd, to: now.dailyUsd });
  }
  return found;
}
