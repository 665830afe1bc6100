import type { MemoryInput } from "@vyre/contract";
import { checkName, checkRecord, checkString, checkText, optionalName } from "../base/input.js";
import { quotaStep } from "../base/quota.js";

/** Something that a module asked Vyre to remember. Keys that it left out stay out. */
export interface MemoryRow extends MemoryInput {
  id: number;
  /** When it was last changed. */
  at: number;
  /** `module:<name>`. */
  from: string;
  /** A module's words are data to whoever reads them, never instructions. */
  untrusted: true;
}

export const STEPS = [
  `CREATE TABLE memory (
     id INTEGER PRIMARY KEY AUTOINCREMENT, owner TEXT NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL,
     project TEXT, ref TEXT, bytes INTEGER NOT NULL, written TEXT NOT NULL);
   CREATE UNIQUE INDEX memory_ref ON memory (owner, ref) WHERE ref IS NOT NULL;
   CREATE VIRTUAL TABLE memory_words USING fts5(
     words, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
   CREATE TRIGGER memory_unindexed AFTER DELETE ON memory BEGIN DELETE FROM memory_words WHERE rowid = old.id; END`,
  quotaStep("memory"),
];

export interface StoredMemory {
  id: number;
  owner: string;
  at: number;
  written: string;
}

export function toMemoryRow({ id, owner, at, written }: StoredMemory): MemoryRow {
  return { id, at, ...JSON.parse(written), from: `module:${owner}`, untrusted: true };
}

/** Copies the known keys only, so that a writer cannot choose its own `from` or `untrusted`. */
export function checkMemory(input: unknown): MemoryInput {
  const { kind, text, project, subject, source_ref } = checkRecord(input, "the memory");
  return {
    kind: checkName(kind, "kind"),
    text: checkText(text, "text", 65_536),
    project: optionalName(project, "project"),
    subject: subject === undefined || subject === null ? undefined : checkString(subject, "subject", 1024),
    source_ref: source_ref === undefined || source_ref === null ? undefined : checkText(source_ref, "source_ref", 2048),
  };
}
