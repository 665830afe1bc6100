import { checkModule } from "@vyre/lint";
import type { Output } from "../../frame/command.js";
import type { Session } from "../../frame/session.js";
import { checkOutput } from "../../terminal/findings.js";

/** A static import, which lets the bundle leave out the rest of the linter's package. */
export const checkRun = (session: Session, dir: string, format?: string): Output =>
  checkOutput(session, dir, checkModule(dir).findings, format);
