import { coversEvent } from "@vyre/contract";
import { coversHost, type Draft } from "@vyre/manifest/core";

/** A list in the manifest, and the members of `ctx` that it opens. */
export interface Door {
  key: string;
  members: string[];
  /** The names in the list, at their own indexes. */
  declared(manifest: Draft): (string | undefined)[] | undefined;
  /** Whether a declared name covers one that is used. The default is that they are equal. */
  covers?(declared: string, used: string): boolean;
  /** What every call of these members uses, whatever its arguments. */
  always?: string;
}

/** Each door has one declaration. */
export const DOORS: Door[] = [
  {
    key: "does.tools",
    members: ["tool"],
    declared: ({ does }) => does?.tools?.map((tool) => (typeof tool === "string" ? tool : tool.name)),
  },
  { key: "needs.tools", members: ["call"], declared: ({ needs }) => needs?.tools },
  { key: "needs.tools", members: ["gate.request"], declared: ({ needs }) => needs?.tools, always: "gate.request" },
  { key: "watches.emits", members: ["events.emit"], declared: ({ watches }) => watches?.emits },
  { key: "watches.on", members: ["events.on"], declared: ({ watches }) => watches?.on, covers: coversEvent },
  { key: "needs.network", members: ["fetch"], declared: ({ needs }) => needs?.network, covers: coversHost },
  {
    key: "needs.credentials",
    members: ["vault.request", "vault.placeholder"],
    declared: ({ needs }) => needs?.credentials?.map(({ id }) => id),
  },
  {
    key: "needs.connections",
    members: ["connections.call"],
    declared: ({ needs }) => needs?.connections?.map(({ provider }) => provider),
  },
  {
    key: "needs.spend",
    members: ["ask", "spend.record", "spend.check"],
    declared: ({ needs }) => needs?.spend && ["dailyUsd"],
    always: "dailyUsd",
  },
  { key: "teaches.memory", members: ["memory.write", "memory.teach"], declared: ({ teaches }) => teaches?.memory },
  { key: "shows.notices", members: ["push.offer"], declared: ({ shows }) => shows?.notices },
  {
    key: "settings",
    members: ["settings.get", "settings.set", "settings.on"],
    declared: ({ settings }) => settings?.map(({ key }) => key),
  },
];

export const opens = (door: Door, declared: string, used: string): boolean =>
  door.covers?.(declared, used) ?? declared === used;
