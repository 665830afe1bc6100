import type { Answer } from "@vyre/contract";
import type { AuditInput } from "@vyre/services";
import type { Core } from "../core.js";

/** What the audit log keeps of an answer: never its data or its message. */
export function outcomeOf({ error, held }: Answer): Pick<AuditInput, "outcome" | "code" | "hold"> {
  if (error) return { outcome: "error", code: error.code };
  return held ? { outcome: "held", hold: held } : { outcome: "ok" };
}

/** Logs a hold's step. `by` is who took it, when that is not the hold's own caller. */
export function auditHold(
  { gate, services }: Pick<Core, "gate" | "services">,
  id: string,
  action: string,
  by?: string,
): void {
  const { caller, via, module, outcome, result } = gate.holds.get(id);
  services.audit.record({
    action,
    caller: by ?? caller,
    tool: via,
    module,
    hold: id,
    outcome,
    code: result?.error?.code,
  });
}

/** Turns the Gate's changes into events that carry an id, and logs those that nobody decided. Returns its undo. */
export function followGate(core: Core): () => void {
  return core.gate.onChange(({ subject, id, change }) => {
    if (subject !== "hold" || change === "updated") return;
    if (change !== "approved" && change !== "rejected") auditHold(core, id, change);
    core.services.events.emit("gate", `gate.${change}`, { id });
  });
}
