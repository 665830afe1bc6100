import type { Session } from "../frame/session.js";
import { table } from "./table.js";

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
