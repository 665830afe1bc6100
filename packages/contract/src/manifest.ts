import type { Json } from "./answers.js";
import type { SendStep } from "./sends.js";

/**
 * Who may call a tool.
 *
 * - `anyone`: the person, agents, and modules that list it.
 * - `asked`: the person, and an agent only when the person asked for that call.
 * - `modules`: Vyre's own modules.
 * - `hook`: the webhook route.
 */
export type Reach = "anyone" | "asked" | "modules" | "hook";

/** How a tool acts as the person outside. Such a call waits at the Gate unless the person made it or asked for it. */
export type Outward = "send" | "post" | "pay" | "delete";

/** The kind of machine on which a module loads. `windows` alone loads nowhere yet. */
export type Role = "box" | "local" | "mac" | "windows";

/** One entry of `does.tools`. */
export interface ToolEntry {
  /** `<module>.<verb>`. */
  name: string;
  /** One lowercase line for the install card. */
  summary?: string;
  /** @defaultValue `"anyone"` */
  reach?: Reach;
  outward?: Outward;
  /** The writes that an approval covers. Without it, they are learned from the examples at install. */
  sends?: SendStep[];
  /** The tool spends money through the module's own model or API use. */
  cost?: "paid";
  /** On a `hook` tool: Vyre checks each delivery's signature, under this id of `needs.credentials`, and runs it once. */
  verify?: { scheme: WebhookScheme; credential: string };
}

/** How a vendor signs its webhooks. */
export type WebhookScheme = "github" | "stripe" | "slack" | "standard-webhooks";

/** One entry of `does.schedules`. The caller is `schedule`, and is routed as a module is. */
export interface ScheduleEntry {
  /** One of the module's tools, of reach `anyone`. */
  tool: string;
  /** Minute, hour, day, month and weekday, such as `0 7 * * MON-FRI`. */
  cron: string;
  input?: Record<string, Json>;
  /** Such as `Europe/Berlin`. @defaultValue the machine's */
  timezone?: string;
}

/** One entry of `does.commands`: gives `vyre <module> <verb>`. */
export interface CommandEntry {
  verb: string;
  tool: string;
  summary?: string;
  /** The input keys that positional arguments fill, in order. */
  args?: string[];
}

/** The type of a setting's value. */
export type SettingType = "enum" | "bool" | "int" | "number" | "string" | "list" | "object" | "model";

/** Where a setting can be given a value. The narrowest level that has one wins. */
export type SettingLevel = "account" | "project" | "device" | "session";

/** One entry of `settings`. */
export interface SettingEntry {
  /** `<module>.<key>`. */
  key: string;
  label: string;
  type: SettingType;
  default?: Json;
  /** @defaultValue `["account"]` */
  levels?: SettingLevel[];
  /** When a change takes effect. @defaultValue `"live"` */
  apply?: "live" | "session" | "restart";
  min?: number;
  max?: number;
  /** The values that are allowed. */
  enum?: Json[];
  /** The values that a form offers. */
  choices?: Json[];
  /** What to show for each value. */
  labels?: Record<string, string>;
  group?: string;
  help?: string;
  advanced?: boolean;
  /** Masked wherever it is shown. The module can still read it, so a key belongs under `needs.credentials`. */
  secret?: boolean;
  /** Only the person may change it, after confirming. */
  confirm?: Json;
  /** It bears on security, so only the person may change it. */
  security?: Json;
}

/** One entry of `needs.credentials`: a key that `ctx.vault.request` attaches and the module never sees. */
export interface CredentialEntry {
  id: string;
  kind: string;
  provider: string;
  purpose: string;
  /** Its name inside the module's own part of the vault. @defaultValue the `id` */
  item?: string;
  group?: string;
  optional?: boolean;
  multiple?: boolean;
  /** Where the key goes: `host`, `host:port` or `*.domain`. A default, which the person sees before it is bound. */
  hosts?: string[];
  /** How it is sent: `bearer`, `basic`, `path`, `header:<name>` or `query:<name>`. @defaultValue `"bearer"` */
  auth?: string;
  /** Where the person finds the key. */
  help?: string;
  /** The person signs in with OAuth, in place of pasting a key. It needs `hosts`. */
  oauth?: { authorizeUrl: string; tokenUrl: string; scopes: string[]; params?: Record<string, string> };
}

/** One entry of `needs.connections`: a vendor's MCP server. */
export interface ConnectionEntry {
  provider: string;
  purpose: string;
}

/** One entry of `teaches.tips`. A tip is shown once. */
export interface Tip {
  id: string;
  /** At most 140 characters. */
  text: string;
  surfaces?: string[];
  level?: string;
  trigger?: string;
  since?: string;
  key?: string;
  command?: string;
  docs?: string;
  about?: string;
}

/** A file named under `does.watchers`. It only describes; once the person turns it on, a match raises a notice. */
export interface WatcherPreset {
  id: string;
  summary: { when: string; do: string };
  when: { event: string; match?: Record<string, Json> };
}

/** A module's `module.json`. The install card is built from it, and every door is checked against it. */
export interface Manifest {
  $schema?: string;
  /** Prefixes every tool, event, setting and table. Lowercase letters, digits and dashes, 2 to 41 long. */
  name: string;
  version: string;
  /** The contract that the module is written for, such as `"1"`. An added module must have it. */
  vyre?: string;
  /** @deprecated Use `vyre`. */
  apiVersion?: number;
  /** One plain sentence for the install card. An added module must have it. */
  description?: string;
  /** The entry file, an ES module inside the folder. @defaultValue `"index.js"` */
  main?: string;
  /** @defaultValue `["box"]` */
  roles?: Role[];
  /** Modules that must be running first: names, or a version range for each name. */
  requires?: string[] | Record<string, string>;
  does?: {
    /** Every tool that `start` registers. A bare name is deprecated. */
    tools?: (ToolEntry | string)[];
    commands?: CommandEntry[];
    /** Tools that Vyre calls by the clock, waking the module. */
    schedules?: ScheduleEntry[];
    /** Relative paths of {@link WatcherPreset} files. */
    watchers?: string[];
    /** @deprecated Mark the tool `outward`. */
    senders?: Json;
    /** @internal Built in only. */
    providers?: Json;
  };
  watches?: {
    /** Every event type that the module emits, as `noun.verb`. */
    emits?: string[];
    /** Every pattern that it subscribes to: a type, `noun.*` or `*`. */
    on?: string[];
  };
  shows?: {
    /** Slots: `now:<tool>`, `renderer:<tool>`, `slash:<verb>`, `settings`, `view:<name>`, `panel:<name>`. */
    deck?: string[];
    /** The kinds that `ctx.push.offer` raises. */
    notices?: string[];
    capsule?: string[] | Record<string, { title?: string; input?: Json; hide?: Json }>;
    /** @deprecated Use `does.commands`. */
    cli?: Json;
    /** @internal Built in only. */
    streams?: Json;
  };
  settings?: SettingEntry[];
  needs?: {
    /** Every tool that it calls with `ctx.call`, and `gate.request` if it uses `ctx.gate.request`. */
    tools?: string[];
    credentials?: CredentialEntry[];
    /** Hosts that `ctx.fetch` may read: `host`, `host:port` or `*.domain`. */
    network?: string[];
    connections?: ConnectionEntry[];
    /** The daily cap for `ctx.ask` and `ctx.spend`. */
    spend?: { dailyUsd: number };
    /** @internal Built in only. */
    vault?: Json;
  };
  teaches?: {
    /** The kinds that `ctx.memory.write` writes: `fact`, `note` or both. */
    memory?: string[];
    tips?: Tip[];
  };
  /** @internal Built in only. */
  replaces?: Json;
  /** Start with the daemon and never sleep. */
  "x-keep-awake"?: boolean;
  /** Words that must never appear in an example or a tip. */
  "x-private-words"?: string[];
  [extension: `x-${string}`]: unknown;
}
