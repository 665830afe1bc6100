import type { Command } from "../frame/command.js";

type Load = () => Promise<{ commands: Command[] }>;

/**
 * Every first word, in the order of `vyre --help`. Each has one file, which only that word loads.
 * A new word is a file that exports `commands`, a line here, and an entry in `RESERVED_NAMES` of `@vyre/manifest`.
 */
const SECTIONS: Record<string, Record<string, Load>> = {
  "Start here": {
    demo: () => import("./demo.js"),
    deck: () => import("./deck.js"),
  },
  Modules: {
    module: () => import("./module.js"),
    tablette: () => import("./tablette.js"),
  },
  Tools: {
    tools: () => import("./tools.js"),
    call: () => import("./call.js"),
    mcp: () => import("./mcp.js"),
    profile: () => import("./profile.js"),
  },
  "What you allow": {
    gate: () => import("./gate.js"),
    asks: () => import("./asks.js"),
    said: () => import("./said.js"),
    undo: () => import("./undo.js"),
    passkey: () => import("./passkey.js"),
  },
  "What modules use": {
    vault: () => import("./vault.js"),
    hosts: () => import("./hosts.js"),
    connections: () => import("./connections.js"),
    model: () => import("./model.js"),
    settings: () => import("./settings.js"),
    watchers: () => import("./watchers.js"),
    hooks: () => import("./hooks.js"),
  },
  "What happened": {
    notices: () => import("./notices.js"),
    memory: () => import("./memory.js"),
    events: () => import("./events.js"),
    logs: () => import("./logs.js"),
    audit: () => import("./audit.js"),
    spend: () => import("./spend.js"),
  },
  "This machine": {
    up: () => import("./up.js"),
    down: () => import("./down.js"),
    status: () => import("./status.js"),
    doctor: () => import("./doctor.js"),
    backup: () => import("./backup.js"),
    restore: () => import("./restore.js"),
    completions: () => import("./completions.js"),
  },
};

/** The first words that are Vyre's own. */
export const FIRST_WORDS = Object.values(SECTIONS).flatMap(Object.keys);

/** The commands that start with a word, if it is one of Vyre's own. */
export async function findGroup(word: string): Promise<Command[] | undefined> {
  const section = Object.values(SECTIONS).find((words) => Object.hasOwn(words, word));
  return (await section?.[word]?.())?.commands;
}

/** The whole table, for help, completions and the docs. */
export function loadSections() {
  const load = async (word: string) => ({ word, commands: (await findGroup(word)) ?? [] });
  return Promise.all(
    Object.entries(SECTIONS).map(async ([title, words]) => ({
      title,
      groups: await Promise.all(Object.keys(words).map(load)),
    })),
  );
}

/** Every command. */
export const loadCommands = async (): Promise<Command[]> =>
  (await loadSections()).flatMap(({ groups }) => groups.flatMap(({ commands }) => commands));
