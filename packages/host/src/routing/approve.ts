import { isRecord, type Result, toFailure, VyreError } from "@vyre/contract";
import { bodyOf, fromStored } from "@vyre/outbound";
import { scopeOf } from "../caller.js";
import type { Core } from "../core.js";
import { connectionWrite } from "../doors/connections.js";
import { toVaultResponse } from "../inside/answer.js";
import type { ModuleSource } from "../options.js";
import { type OutsideWrite, requestWrite } from "../outside/gate-stage.js";
import { check, sendCleared } from "../outside/send.js";
import type { Sender } from "../outside/sender.js";
import { carryOut } from "./carry-out.js";

/** A held request, checked again: the person may have edited it, and its keys may have changed. */
async function heldRequest(sender: Sender, content: unknown): Promise<OutsideWrite & { send(): Promise<Result> }> {
  const request = fromStored(content);
  await check(sender, request);
  async function send(): Promise<Result> {
    const response = await sendCleared(sender, request);
    const data = toVaultResponse(response.status, response.headers, await bodyOf(response));
    // A hold keeps its result as JSON.
    return {
      data:
        data.body instanceof Uint8Array
          ? { ...data, body: undefined, base64: Buffer.from(data.body).toString("base64") }
          : data,
    };
  }
  return { ...(await requestWrite(sender, request)), send };
}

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
  const write =
    hold.kind === "vault"
      ? await heldRequest({ core, source, credential: hold.via === "http.fetch" ? undefined : name }, content)
      : connectionWrite(core, source, name, isRecord(content) ? content : {});
  return carryOut(core, id, { edit: edit === undefined ? undefined : write.content, by }, async () => {
    try {
      if (!core.gate.holds.recordSent(id, write)) throw new VyreError("failed", `${id} was already sent`);
      const result = await write.send();
      return { result, unknown: result.error?.code === "outcome_unknown" };
    } catch (thrown) {
      const error = toFailure(thrown);
      return { result: { error }, unknown: error.code === "outcome_unknown" };
    }
  });
}
