import { Compile, type XStatic } from "typebox/schema";
import { describeThrown, Failure } from "../failure.js";
import type { Context } from "../kernel/context.js";
import { explain, explainForeign, explainSchema, isRecord } from "../schema.js";
import type { AdmittedCall } from "./calls.js";
import { lenient } from "./lenient.js";

/** A registered tool, with its defaults filled in. */
export interface Definition {
  /** What the model calls, and what allow lists match. */
  readonly name: string;
  /** What the model reads to decide whether to call it. */
  readonly description: string;
  /** A JSON Schema for the arguments. */
  readonly params: object;
  /** Whether a call changes anything that others can observe. Default `false`. */
  readonly mutating: boolean;
  /** `always` asks, `policy` asks if the tool is mutating. With no approvals row, `always` is denied. */
  readonly approval: "never" | "policy" | "always";
  /** Whether a call may run beside its siblings in `runCalls`. Default `serial`. */
  readonly concurrency: "serial" | "parallel";
}

/** The arguments that a `params` schema admits. */
export type Args<Params> = Params extends { type: "object" } ? XStatic<Params> : Record<string, unknown>;

/** What `register` takes. */
export interface ToolOptions<Params extends object = object>
  extends Pick<Definition, "name" | "description">,
    Partial<Pick<Definition, "mutating" | "approval" | "concurrency">> {
  /** A JSON Schema for the arguments, which it also types. @defaultValue `{}` */
  params?: Params;
  /** The tool goes when this is disposed. @defaultValue the context that the registry was taken from */
  ctx?: Context;
  /** `call` carries the session id and the abort signal. Nothing in the arguments can change them. */
  handler(args: Args<Params>, call: AdmittedCall): unknown;
}

export interface Tool {
  definition: Definition;
  handler(args: Record<string, unknown>, call: AdmittedCall): unknown;
  /** What is wrong with these arguments, if anything. */
  check(args: unknown): string | undefined;
}

const OPTIONS = {
  type: "object",
  required: ["name", "description", "handler"],
  additionalProperties: false,
  properties: {
    name: { type: "string", minLength: 1 },
    description: { type: "string" },
    params: { type: "object" },
    mutating: { type: "boolean" },
    approval: { enum: ["never", "policy", "always"] },
    concurrency: { enum: ["serial", "parallel"] },
    ctx: {},
    handler: {},
  },
};

function compileCheck(params: object): Tool["check"] {
  const schema = lenient(params) as object;
  const validator = Compile(schema);
  return (args) => {
    if (!isRecord(args)) return "args must be an object";
    return validator.Check(args) ? undefined : (explain(schema, args, "args") ?? "args do not fit");
  };
}

/** A bare map of arguments is a valid schema that admits anything, so it needs a check of its own. */
function explainParams(params: object): string | undefined {
  const values = Object.values(params);
  if (values.length === 0) return undefined;
  return values.every((value) => isRecord(value) && typeof value.type === "string")
    ? 'params must be one schema: write { type: "object", properties: { ... } }'
    : explainSchema({ ...params }, "params");
}

/** Checks a registration. A misspelt key or value is refused, since the gates act on them. */
export function defineTool(options: ToolOptions): Tool {
  const { name, description, params = {}, handler } = options;
  const { mutating = false, approval = "never", concurrency = "serial" } = options;
  const bad = (problem: string): Failure => new Failure(`cannot register ${name}: ${problem}`, { code: "bad_tool" });
  const stated = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const problem =
    explainForeign(params, "params") ??
    explain(OPTIONS, stated, "") ??
    (typeof handler === "function" ? undefined : "handler must be a function") ??
    explainParams(params);
  if (problem) throw bad(problem);
  try {
    const definition = Object.freeze({ name, description, params, mutating, approval, concurrency });
    return { definition, handler, check: compileCheck(params) };
  } catch (error) {
    throw bad(`params cannot be compiled: ${describeThrown(error)}`);
  }
}
