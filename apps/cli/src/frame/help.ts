import { visible } from "@vyre/contract";
import { loadSections } from "../commands/table.js";
import { columns, paragraph } from "../terminal/layout.js";
import { type Command, type Output, signature, usageOf } from "./command.js";
import { usageError } from "./failure.js";
import type { Session } from "./session.js";
import { didYouMean } from "./suggest.js";

const described = (command: Command) => {
  const { name, summary, example, shape } = command;
  return { name, summary, usage: usageOf(command), example, shape };
};

const listed = (commands: Command[], { width }: Session) =>
  columns(
    commands.map(({ name, summary }) => [name, summary]),
    width,
  );

/** `vyre --help`: each first word once, so that it fits a screen or two. */
export async function overview(session: Session): Promise<Output> {
  const { strong } = session.paint;
  const sections = await loadSections();
  const all = sections.flatMap(({ groups }) => groups);
  const pad = Math.max(...all.map(({ word }) => word.length));
  return {
    json: { commands: all.flatMap(({ commands }) => commands.map(described)) },
    text: [
      paragraph(
        "Agent tools that run walled off, never see a key, and act as you only when you approve.",
        session.width,
      ),
      ["", `${strong("Usage:")} vyre <command> [--json] [--help]`, "       vyre <module> <verb> [arguments]"],
      sections.map(({ title, groups }) => {
        const rows = groups.map(({ word, commands }) => {
          const about = commands.map(({ name, summary }) => (name === word ? summary : name.slice(word.length + 1)));
          const [first, ...others] = about;
          const hasOwn = commands[0]?.name === word && others.length > 0;
          return [word.padEnd(pad), hasOwn ? `${first}; ${others.join(", ")}` : about.join(", ")];
        });
        return ["", strong(title), columns(rows, session.width)];
      }),
      ["", `${strong("Example:")} vyre demo`],
    ],
  };
}

/** The refusal for `vyre gate` alone, or with a verb that it does not have. */
export function noSuchVerb(word: string, verb: string | undefined, group: Command[], session: Session): Error {
  const verbs = group.map(({ name }) => name.slice(word.length + 1));
  const message =
    verb === undefined
      ? `vyre ${word} needs one of its commands`
      : `vyre ${word} has no command ${JSON.stringify(verb)}${didYouMean(verb, verbs, `vyre ${word} `)}`;
  return usageError(message, ["", ...listed(group, session)]);
}

/** `vyre gate --help`. */
export function groupHelp(word: string, group: Command[], session: Session): Output {
  const { strong } = session.paint;
  return {
    json: { commands: group.map(described) },
    text: [
      [`${strong("Usage:")} vyre ${visible(word)} <command> [--json] [--help]`, ""],
      listed(group, session),
      ["", `${strong("Example:")} ${group[0]?.example}`],
    ],
  };
}

/** `vyre gate approve --help`. */
export function commandHelp(command: Command, group: Command[], session: Session): Output {
  const { paint, width } = session;
  const { name, summary, details, params = {}, example, shape } = command;
  const rows = Object.entries(params).map(([key, param]) => {
    return [`${param.short ? `-${param.short}, ` : ""}${signature(key, param)}`, param.help];
  });
  const below = group.filter((other) => other.name.startsWith(`${name} `));
  return {
    json: described(command),
    text: [
      paragraph(`${summary.charAt(0).toUpperCase()}${summary.slice(1)}.${details ? ` ${details}` : ""}`, width),
      ["", paragraph(`${paint.strong("Usage:")} ${usageOf(command)}`, width), ""],
      columns([...rows, ["--json", `print one line: ${shape}`]], width),
      below.length > 0 && ["", paint.strong("See also:"), listed(below, session)],
      ["", `${paint.strong("Example:")} ${example}`],
    ],
  };
}
