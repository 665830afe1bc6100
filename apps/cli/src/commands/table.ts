import type { Command } from "../frame/command.js";

type Load = () => Promise<{ commands: Command[] }>;

/**
 * Every first word, in the order of `vyre --help`. Each has one file, which only that word loads.
 * A new word is a file that exports `commands`, a line here, and an entry in `RESERVED_NAMES` of `@vyre/manifest`.
 */
const SECTIONS: Record<string, Record<string, Load>> = {
  Modules: {
    module: () => import("./module.js"),
    tablette: () => import("./tablette.js"),
  },
  "This machine": {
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
