import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { evaluate, parse, type ValueNode } from "@humanwhocodes/momoa";
import { messageOf } from "../errors.js";
import { isRecord } from "../schema.js";
import { type PackageFinding, type Place, problemAt, topOf } from "./finding.js";

const FILE = "package.json";
const MAX_BYTES = 2 ** 20;

export interface PackageJson {
  value: Record<string, unknown>;
  /** Where a key is, or the nearest enclosing one that exists. */
  placeOf(...keys: string[]): Place;
}

function locate(root: ValueNode, keys: string[]): Place {
  let node = root;
  let { start } = root.loc;
  for (const key of keys) {
    const members = node.type === "Object" ? node.members : [];
    const member = members.findLast(({ name }) => name.type === "String" && name.value === key);
    if (!member) break;
    node = member.value;
    start = member.loc.start;
  }
  return { file: FILE, line: start.line, column: start.column };
}

/** Reads a package.json as npm and Node do: strict JSON in UTF-8, with or without a byte order mark. */
export function readPackageJson(dir: string): PackageJson | PackageFinding {
  let text: string;
  try {
    const path = join(dir, FILE);
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) throw new Error("it is not a file of at most 1 MB");
    text = new TextDecoder().decode(readFileSync(path));
  } catch (thrown) {
    const message = `${FILE} cannot be read: ${messageOf(thrown)}`;
    return problemAt(topOf(FILE), "no-package", message, `Name the folder that holds ${FILE}`);
  }
  try {
    const { body } = parse(text);
    const value = evaluate(body);
    if (!isRecord(value)) throw new Error("it is not an object");
    return { value, placeOf: (...keys) => locate(body, keys) };
  } catch (thrown) {
    const { line = 1, column = 1 } = thrown as Partial<Place>;
    const fix = "Save it as UTF-8 JSON with no comments or trailing commas, which npm requires too";
    return problemAt({ file: FILE, line, column }, "bad-json", `${FILE} is not valid: ${messageOf(thrown)}`, fix);
  }
}
