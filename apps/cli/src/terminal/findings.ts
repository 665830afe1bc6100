import { relative } from "node:path";
import { type Finding, formatFrame, formatGithub, formatLine, isProblem } from "@vyre/findings";
import { readSource } from "@vyre/manifest/core";
import type { Lines, Output, Session } from "../frame/session.js";
import { counted } from "./words.js";

/** Each finding with the code that it points at, and its fix. */
export function frames({ paint }: Session, dir: string, findings: Finding[]): Lines {
  const brushes = { problem: paint.bad, warning: paint.warn, place: paint.accent, fix: paint.good };
  const sources = new Map([...new Set(findings.map(({ file }) => file))].map((file) => [file, readSource(dir, file)]));
  return findings.map((item) => [formatFrame(item, sources.get(item.file), (part, text) => brushes[part](text)), ""]);
}

/** The last line of a check: `ok: no problems, 1 warning`. */
export function verdict({ paint }: Session, findings: Finding[]): string {
  const problems = findings.filter(isProblem).length;
  const warnings = findings.length > problems ? `, ${counted(findings.length - problems, "warning")}` : "";
  if (problems === 0) return `${paint.good("ok")}: no problems${warnings}`;
  return `${paint.bad("failed")}: ${counted(problems, "problem")}${warnings}`;
}

/** What a check prints, in any format. */
export function checkOutput(session: Session, dir: string, findings: Finding[], format?: string): Output {
  const problems = findings.filter(isProblem).map(formatLine);
  const warnings = findings.filter((item) => !isProblem(item)).map(formatLine);
  const ok = problems.length === 0;
  const folder = relative(process.env.GITHUB_WORKSPACE ?? ".", dir).replaceAll("\\", "/");
  const body =
    format === "github" ? findings.map((item) => formatGithub(item, folder)) : frames(session, dir, findings);
  return { ok, json: { ok, problems, warnings, findings }, text: [body, verdict(session, findings)] };
}
