import type { Item } from "@vyre/daemon/client";
import type { Session } from "../frame/session.js";
import { table } from "./table.js";
import { inline, moment, visibleLines } from "./words.js";

interface Row {
  name: string;
  version: string;
  state: string;
  awake?: boolean;
  trusted?: boolean;
  reason?: string;
  use?: { calls: number };
}

/** The installed modules, as `module list` and `status` show them. */
export const moduleTable = (session: Session, modules: readonly Row[]): string[] =>
  table(
    session,
    modules,
    {
      module: (row) => row.name,
      version: (row) => row.version,
      state: (row) => (row.state === "running" && !row.awake ? "running, asleep" : row.state),
      calls: (row) => row.use?.calls,
      note: (row) => [row.trusted && "trusted: no kernel wall", row.reason].filter(Boolean).join("; "),
    },
    "No module is installed. Add one with: vyre module add <folder>",
  );

/** One entry of a module's log. */
export function logLine({ paint }: Session, { at, level, message, extra }: Item<"logs.follow">): string {
  const label = { debug: paint.quiet, info: paint.accent, warn: paint.warn, error: paint.bad }[level](level.padEnd(5));
  // A stack's later lines are set in, so that none can pass for an entry of its own.
  const text = visibleLines(message).join("\n    ");
  return `${paint.quiet(moment(at))}  ${label}  ${text}${extra === undefined ? "" : `  ${inline(extra)}`}`;
}
