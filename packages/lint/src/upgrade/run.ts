import { type SendStep, visible } from "@vyre/contract";
import type { Finding } from "@vyre/findings";
import { readSource } from "@vyre/manifest/core";
import { createTwoFilesPatch } from "diff";
import { checkModule, readModule } from "../check.js";
import { isShipped } from "../program/program.js";
import { fileOf } from "../program/source-file.js";
import type { Edit, Step } from "./edits.js";
import { replaceFiles } from "./files.js";
import { manifestSteps } from "./manifest.js";
import { teachStep } from "./teach.js";

/** What `upgradeModule` did, or would do. */
export interface UpgradeResult {
  /** Whether the folder, as it is now on disk, passes `checkModule`. */
  ok: boolean;
  /** Each rewrite, a line each. */
  changes: string[];
  /** What is left to the author, a line each. */
  todo: string[];
  /** The rewrites as a unified diff. It holds the author's text as it is, so make it visible before printing it. */
  diff: string;
  /** The findings of the folder as it is now on disk: after the rewrites, or without them in a dry run. */
  findings: Finding[];
}

function applied(text: string, edits: Edit[]): string {
  let [result, from] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, edit.start) + edit.text;
    from = edit.end;
  }
  return result + text.slice(from);
}

function patch(file: string, before: string, after: string): string {
  const lines = createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, { context: 3 });
  return lines.replace(/^(Index: .*\n)?=+\n/, "");
}

const line = ({ place, says }: Step): string => visible(`${place.file}:${place.line}: ${says}`);

export function upgrade(dir: string, dryRun: boolean, plans: Record<string, SendStep[]>): UpgradeResult {
  const { reading, analysis } = readModule(dir);
  const texts = new Map(analysis?.program.files.map(({ path, text }) => [path, text]));
  const steps: Step[] = [];
  // With a key written twice there is no telling which one is meant.
  const isReadable = reading.draft && !reading.findings.some(({ code }) => code === "duplicate-key");
  const manifest = isReadable ? readSource(dir, "module.json") : undefined;
  if (manifest !== undefined && analysis) {
    texts.set("module.json", manifest);
    steps.push(...manifestSteps(manifest, plans));
    for (const call of analysis.doors) {
      if (call.member === "memory.teach" && !isShipped(fileOf(call.node).path))
        steps.push(teachStep(analysis.flow, call));
    }
  }

  const changes = steps.filter(({ edits }) => edits);
  const rewrites = [...new Set(changes.map(({ place }) => place.file))].map((file) => {
    const before = texts.get(file) ?? "";
    const edits = changes.flatMap(({ place, edits = [] }) => (place.file === file ? edits : []));
    return { file, before, after: applied(before, edits) };
  });
  if (!dryRun) replaceFiles(dir, rewrites);
  const { ok, findings } = checkModule(dir);
  return {
    ok,
    changes: changes.map(line),
    todo: steps.filter(({ edits }) => !edits).map(line),
    diff: rewrites.map(({ file, before, after }) => patch(file, before, after)).join(""),
    findings,
  };
}
