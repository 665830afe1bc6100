import { messageOf } from "./errors.js";
import { fieldIssues } from "./field-issues.js";
import { isModuleId, isRecord, problem, shapeIssues } from "./schema.js";
import { type ToolOwners, toolIssues } from "./tool-issues.js";
import type { Issue } from "./types.js";

const lineOf = (issue: Issue): string => `${issue.path} ${issue.message}`;

/** A getter or a proxy can throw at any read. That becomes one more issue, and the other checks go on. */
function* guarded(path: string, issues: Iterable<Issue>): Generator<Issue> {
  try {
    yield* issues;
  } catch (thrown) {
    yield problem("unreadable", path, `cannot be read: ${messageOf(thrown)}`, "Use plain values");
  }
}

function* moduleIssues(module: unknown, place: string, ids: Map<string, string>, owners: ToolOwners): Generator<Issue> {
  if (!isRecord(module)) return yield* shapeIssues(module, place);
  const { id } = module;
  let path = place;
  if (isModuleId(id)) {
    const earlier = ids.get(id);
    if (earlier) {
      yield problem(
        "duplicate-id",
        `${place}.id`,
        `is a duplicate: ${earlier} is also "${id}"`,
        "Remove or rename one",
      );
    } else {
      ids.set(id, place);
      path = id;
    }
  }
  yield* guarded(path, shapeIssues(module, path));
  yield* guarded(path, fieldIssues(module, path));
  yield* guarded(path, toolIssues(module, path, owners));
}

function* listIssues(modules: unknown): Generator<Issue> {
  if (!Array.isArray(modules)) return yield problem("wrong-type", "modules", "must be an array", "Pass [module]");
  const ids = new Map<string, string>();
  const owners: ToolOwners = new Map();
  for (const [index, module] of modules.entries()) {
    const place = `modules[${index}]`;
    yield* guarded(place, moduleIssues(module, place, ids, owners));
  }
}

/** Every problem and warning of a list of descriptors, as data. It calls each `createTools`, and never throws. */
export function inspectModules(modules: unknown): Issue[] {
  const issues = [...guarded("modules", listIssues(modules))];
  return [...new Map(issues.map((issue) => [lineOf(issue), issue])).values()];
}

const linesOf = (modules: unknown, severity: Issue["severity"]): string[] =>
  inspectModules(modules)
    .filter((issue) => issue.severity === severity)
    .map(lineOf);

/**
 * One line for each problem, starting with its path. It never throws, whatever it is given.
 *
 * @example
 * validateModules([{ ...weatherModule, modes: ["draw"] }]);
 * // ["weather.modes[0] must be one of sketch, explore, learn, build"]
 */
export function validateModules(modules: unknown): string[] {
  return linesOf(modules, "problem");
}

/** One line for each thing that is allowed but unwise, such as a secret setting. It never throws. */
export function moduleWarnings(modules: unknown): string[] {
  return linesOf(modules, "warning");
}
