/** Something that the palette can do. */
export interface Command {
  label: string;
  hint?: string;
  /** Where it comes from: a module's name, or a word such as "Page". */
  source: string;
  /** Listed before anything is typed. */
  suggested?: boolean;
  run(): void;
}

const MAX_SHOWN = 50;

/** The commands that hold every typed word, those whose label starts with the first word ahead of the rest. */
export function rank(commands: Command[], typed: string): Command[] {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const [first] = words;
  if (!first) return commands.filter(({ suggested }) => suggested);
  const place = ({ label }: Command): number => {
    const at = label
      .toLowerCase()
      .replace(first.startsWith("/") ? /^$/ : /^\//, "")
      .indexOf(first);
    return at < 0 ? 2 : Math.min(at, 1);
  };
  return commands
    .filter(({ label, hint = "", source }) =>
      words.every((word) => `${label} ${hint} ${source}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => place(a) - place(b))
    .slice(0, MAX_SHOWN);
}
