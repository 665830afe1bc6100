import { boundedJson, LIMITS, toFailure, VyreError, visible } from "@vyre/contract";
import { compileSchema, type Validate } from "@vyre/manifest";
import type { Parts } from "../parts.js";
import type { Operation, Visit } from "./operation.js";
import { OPERATIONS } from "./table.js";

/** A tool's input at its limit, and the request around it. */
export const MAX_REQUEST_BYTES = 2 * LIMITS.bodyBytes;

/** The host writes these to the audit log itself, with their tool and outcome. */
const AUDITED_BELOW = ["call", "slot.call", "command.run", "gate.approve", "undo.run"];

type AnyOperation = Operation<unknown, unknown>;

const table: Record<string, AnyOperation> = OPERATIONS;
const validators = new WeakMap<AnyOperation, Validate>();

/** Finds an operation, and checks an input against its schema. */
export function checked(name: string, input: unknown): AnyOperation {
  const found = Object.hasOwn(table, name) ? table[name] : undefined;
  if (!found) throw new VyreError("not_found", `there is no operation ${visible(name.slice(0, 100))}. Update Vyre`);
  boundedJson(input, "the request", MAX_REQUEST_BYTES);
  const validate = validators.get(found) ?? compileSchema(found.input, { root: "request" });
  validators.set(found, validate);
  const problems = validate(input);
  if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));
  return found;
}

/** Whether `perform` gave a stream. */
export const isStream = (output: unknown): output is AsyncIterable<unknown> => Symbol.asyncIterator in Object(output);

/** The one way from any of the person's entrances to an operation: schema, then presence, then `run`. */
export async function perform(parts: Parts, name: string, input: unknown, visit: Visit): Promise<unknown> {
  try {
    const { presence, subject, run } = checked(name, input);
    const needsPresence = typeof presence === "function" ? presence(parts, input) : presence === undefined;
    if (needsPresence) await parts.presence.require({ operation: name, input }, visit);
    const output = await run(parts, input, visit);
    if (needsPresence && !AUDITED_BELOW.includes(name)) {
      parts.services.audit.record({ action: name, caller: visit.entrance, outcome: "ok", ...subject?.(input, output) });
    }
    if (presence !== "reads") parts.changes.publish({ topic: "operation", name });
    return output;
  } catch (cause) {
    const { code, message } = parts.vault.scrub(toFailure(cause));
    throw new VyreError(code, message, { cause });
  }
}
