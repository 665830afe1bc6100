import { visible } from "@vyre/contract";
import { type Finding, isProblem } from "./finding.js";

const FRAME_WIDTH = 100;

function placeText({ file, line, column }: Finding): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

/** A finding on one line: `index.js:4:3: what happened. What to do.` */
export function formatLine(finding: Finding): string {
  const place = placeText(finding);
  return visible(`${place && `${place}: `}${finding.message.replace(/\.$/, "")}. ${finding.fix}`);
}

const shown = (text: string): string => visible(text.replaceAll("\t", "  "));

/** The lines around a place. A long line, such as a bundle's, is cut to the part around the column. */
function excerpt(source: string, line: number, column: number): string[] {
  const lines = source.split(/\r\n?|\n/, line + 1);
  const from = column > FRAME_WIDTH ? column - FRAME_WIDTH / 2 : 0;
  const lead = from > 0 ? "..." : "";
  const gutter = (label: string | number) => `  ${String(label).padStart(String(line + 1).length)} | `;
  return [line - 1, line, line + 1].flatMap((number) => {
    const text = lines[number - 1];
    if (text === undefined || (number !== line && text.trim() === "")) return [];
    const tail = text.length > from + FRAME_WIDTH ? "..." : "";
    const row = gutter(number) + lead + shown(text.slice(from, from + FRAME_WIDTH)) + tail;
    if (number !== line) return [row];
    return [row, `${gutter("")}${" ".repeat(lead.length + shown(text.slice(from, column - 1)).length)}^`];
  });
}

/** Colours one part of a frame. */
export type Paint = (part: "problem" | "warning" | "place" | "fix", text: string) => string;

/**
 * A finding with the lines that it points at, and its fix. Nothing in the source can move the cursor.
 *
 * @param source The text of `finding.file`, as `readSource` gives it. Without it there is no excerpt.
 */
export function formatFrame(finding: Finding, source?: string, paint: Paint = (_, text) => text): string {
  const { severity, code, message, fix, file, line, column = 1 } = finding;
  return [
    `${paint(severity, `${severity}[${code}]`)}: ${visible(message)}`,
    ...(file === undefined ? [] : [`  at ${paint("place", visible(placeText(finding)))}`]),
    ...(source === undefined || line === undefined ? [] : excerpt(source, line, column)),
    `  ${paint("fix", "fix")}: ${visible(fix)}`,
  ].join("\n");
}

const escaped = (text: string, special: RegExp): string => visible(text).replace(special, encodeURIComponent);

/**
 * A finding as a GitHub Actions annotation.
 *
 * @param folder The module's folder, relative to the root of the repository.
 */
export function formatGithub(finding: Finding, folder = ""): string {
  const prefix = folder === "" || folder === "." ? "" : `${folder.replace(/\/$/, "")}/`;
  const file = finding.file && prefix + finding.file;
  const properties = Object.entries({ file, line: finding.line, col: finding.column, title: finding.code })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%:,]/g)}`);
  const text = [finding.message, finding.fix].map((part) => escaped(part, /%/g)).join("%0A");
  return `::${isProblem(finding) ? "error" : "warning"} ${properties.join(",")}::${text}`;
}
