import { docsUrl } from "./docs-url.js";
import { isRecord, problem } from "./schema.js";
import type { Issue } from "./types.js";

function* records(list: unknown, path: string): Generator<[Record<string, unknown>, string]> {
  if (!Array.isArray(list)) return;
  for (const [index, item] of list.entries()) if (isRecord(item)) yield [item, `${path}[${index}]`];
}

function* repeats(list: unknown, path: string, key: string): Generator<Issue> {
  const first = new Map<string, string>();
  for (const [item, at] of records(list, path)) {
    const value = item[key];
    if (typeof value !== "string") continue;
    const earlier = first.get(value);
    if (earlier) yield problem("duplicate-key", `${at}.${key}`, `repeats "${value}" of ${earlier}`, "Rename one");
    else first.set(value, at);
  }
}

/** The rules that a schema cannot state. A field of the wrong type is skipped, since its shape is reported already. */
export function* fieldIssues(module: Record<string, unknown>, path: string): Generator<Issue> {
  if (typeof module.docs === "string" && docsUrl(module.docs) === undefined) {
    yield problem("bad-docs", `${path}.docs`, "must be a site path or an http(s) URL", "Write /modules/<id>");
  }
  if (Array.isArray(module.modes) && module.modes.length === 0) {
    const issue = problem("no-modes", `${path}.modes`, "is empty, so no tool or prompt is offered", "List a mode");
    yield { ...issue, severity: "warning" };
  }
  yield* repeats(module.dataSources, `${path}.dataSources`, "id");
  yield* repeats(module.settings, `${path}.settings`, "key");

  for (const [{ type, default: initial, secret }, at] of records(module.settings, `${path}.settings`)) {
    const known = type === "string" || type === "number" || type === "boolean";
    if (known && initial !== undefined && typeof initial !== type) {
      yield problem("wrong-type", `${at}.default`, `must be a ${type}`, "Change the default or the type");
    }
    if (secret === true) {
      const message = "is secret, but any script on the page can read it";
      yield { ...problem("secret-setting", at, message, "Keep only what may be exposed there"), severity: "warning" };
    }
  }
}
