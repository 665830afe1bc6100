import { isRecord, type Result, toFailure, VyreError } from "@vyre/contract";
import { scopeOf } from "../caller.js";
import type { Core } from "../core.js";
import { connectionWrite, type OutsideWrite, vaultWrite } from "../doors/writes.js";
import type { ModuleSource } from "../options.js";
import { carryOut } from "./carry-out.js";

/** Carries out a hold, at most once. Whatever can be refused is refused before the claim, so the hold still waits. */
export async function approve(
  core: Core,
  running: (module: string) => ModuleSource,
  id: string,
  { edit, by }: { edit: unknown; by: string },
): Promise<Result> {
  const hold = core.gate.holds.pending(id);
  const content = edit === undefined ? hold.content : edit;
  if (hold.kind !== "vault" && hold.kind !== "connection") {
    const caller = { who: "module", name: "gate", ...scopeOf(hold) } as const;
    return (await core.invoke({ tool: hold.via, input: content, caller, approval: { hold, by } })) as Result;
  }

  await core.changing(hold.module);
  const source = running(hold.module);
  const name = hold.via.slice(hold.via.indexOf(":") + 1);
  const edited = core.vault.scrub(content);
  const write: OutsideWrite<unknown> =
    hold.kind === "vault"
      ? vaultWrite(core, source, name, edited)
      : connectionWrite(core, source, name, isRecord(edited) ? edited : {});
  return carryOut(core, id, { edit: edit === undefined ? undefined : write.content, by }, async () => {
    try {
      if (!core.gate.holds.recordSent(id, write)) throw new VyreError("failed", `${id} was already sent`);
      return write.ending(await write.send());
    } catch (thrown) {
      const error = toFailure(thrown);
      return { result: { error }, unknown: error.code === "outcome_unknown" };
    }
  });
}
