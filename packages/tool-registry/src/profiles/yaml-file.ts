import { readFileSync, statSync } from "node:fs";
import { decodeBuffer } from "encoding-sniffer";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { Failure } from "../failure.js";
import { Tag } from "./tags.js";

const MAX_BYTES = 1024 * 1024;
const TAGS = ["!env", "!setting"];
const QUOTE_STARS = 'If it is a pattern, put it in quotes, as in "*"';

/** What pasting from a page leaves behind. The parser would blame something else. */
const PASTE_MARKS: [RegExp, string][] = [
  [/^```/m, "a Markdown fence is not YAML. Remove the line"],
  [/^ *(- +)?([\w-]+: *|-)?\u00a0/m, "this line has a no-break space. Type a plain one"],
];

/** A parsed file that can still say where each value was written. */
export interface YamlFile {
  value: unknown;
  /** `file:line` of the value at a path, or of the nearest thing around it. */
  place(path: readonly (string | number)[]): string;
}

export const badFile = (place: string, cause: string): Failure =>
  new Failure(`${place}: ${cause}`, { code: "bad_file" });

function readText(file: string): string {
  let bytes: Buffer | undefined;
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MAX_BYTES) bytes = readFileSync(file);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw badFile(file, code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`);
  }
  if (!bytes) throw badFile(file, "it must be a file of at most 1 MB");
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" });
  if (/[\0\ufffd]/.test(text)) throw badFile(file, "it is not UTF-8 text. Save it as UTF-8");
  return text.replace(/\r\n?/g, "\n");
}

function offsetOf(document: Document, path: readonly (string | number)[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    const marker = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

/** Reads one YAML document. Whatever is wrong with it is thrown as `file:line: cause`. */
export function readYaml(file: string): YamlFile {
  const text = readText(file);
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line || 1}`;
  const document: Document = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    resolveKnownTags: false,
    logLevel: "error",
    customTags: TAGS.map((tag) => ({ tag, resolve: (name: string) => name })),
  });

  for (const [mark, cause] of PASTE_MARKS) {
    const offset = text.search(mark);
    if (offset >= 0) throw badFile(at(offset), cause);
  }
  // A warning is an unknown tag or directive, and guessing what it meant could widen a policy.
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const fixes: Record<string, string> = {
      BAD_ALIAS: `${problem.message}. ${QUOTE_STARS}`,
      MULTIPLE_DOCS: "a second document starts here. Keep one document in a file",
      TAG_RESOLVE_FAILED: `${problem.message}. The tags are !env NAME and !setting a.b`,
    };
    throw badFile(at(problem.pos[0]), fixes[problem.code] ?? problem.message);
  }
  visit(document, {
    Alias(_key, alias, ancestors) {
      const target = alias.resolve(document);
      if (!target) throw badFile(at(alias.range?.[0]), `*${alias.source} names no anchor. ${QUOTE_STARS}`);
      if (ancestors.includes(target)) throw badFile(at(alias.range?.[0]), `*${alias.source} contains itself`);
    },
    Scalar(_key, scalar) {
      if (!scalar.tag || !TAGS.includes(scalar.tag)) return;
      scalar.value = new Tag(scalar.tag, String(scalar.value), at(scalar.range?.[0]));
    },
  });
  try {
    return { value: document.toJS(), place: (path) => at(offsetOf(document, path)) };
  } catch (error) {
    throw badFile(file, (error as Error).message);
  }
}
