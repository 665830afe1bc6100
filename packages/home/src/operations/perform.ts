import { boundedJson, LIMITS, toFailure, VyreError, visible } from "@vyre/contract";
import { compileSchema, type Validate } from "@vyre/schema";
import type { Changes } from "../changes.js";
import type { Core } from "../core.js";
import type { Presence } from "../presence/presence.js";
import type { Operation, Visit } from "./operation.js";

/** A tool's input at its limit, and the request around it. */
export const MAX_REQUEST_BYTES = 2 * LIMITS.bodyBytes;

/** The host writes these to the audit log itself, with their tool and outcome. A restore is written to the new log. */
const AUDITED_BELOW = ["call", "slot.call", "command.run", "gate.approve", "gate.approveMany", "undo.run", "restore"];

/** Performs the operation of this name. */
export type Perform = (name: string, input: unknown, visit: Visit) => Promise<unknown>;

/** The one way from any of the person's entrances to an operation: schema, then presence, then `run`. */
export function createPerform(
  table: Record<string, Operation>,
  { services }: Pick<Core, "services">,
  presence: Presence,
  changes: Changes,
): Perform {
  const validators = new Map<string, Validate>();

  async function perform(name: string, given: unknown, visit: Visit): Promise<unknown> {
    const found = Object.hasOwn(table, name) ? table[name] : undefined;
    if (!found) throw new VyreError("not_found", `there is no operation ${visible(name.slice(0, 100))}. Update Vyre`);
    // A copy, so that what was checked and shown is what runs.
    const input: unknown = JSON.parse(boundedJson(given, "the request", MAX_REQUEST_BYTES));
    const validate = validators.get(name) ?? compileSchema(found.input, { root: "request", timeoutMs: Infinity });
    validators.set(name, validate);
    const problems = validate(input);
    if (problems.length > 0) throw new VyreError("bad_input", problems.join("; "));

    const { entrance } = visit;
    const isGuarded = typeof found.presence === "function" ? found.presence(input) : found.presence === undefined;
    const run = async (signal: AbortSignal): Promise<unknown> => {
      const output = await found.run(input, { ...visit, signal });
      if ((isGuarded || found.subject) && !AUDITED_BELOW.includes(name)) {
        services.audit.record({ action: name, caller: entrance, outcome: "ok", ...found.subject?.(input, output) });
      }
      if (found.presence !== "reads") changes.publish({ topic: "operation", name });
      return output;
    };
    return isGuarded ? presence.require({ operation: name, input, entrance, run }, visit.signal) : run(visit.signal);
  }

  return (...request) =>
    perform(...request).catch((cause: unknown) => {
      const { code, message } = toFailure(cause);
      throw new VyreError(code, message, { cause });
    });
}
