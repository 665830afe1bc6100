import { type Answer, isRecord, VyreError } from "@vyre/contract";
import type { Gate, Hold } from "@vyre/gate";
import { fromStored } from "@vyre/outbound";
import { scopeOf } from "../caller.js";
import type { Core } from "../core.js";
import { connectionCall } from "../doors/connections.js";
import type { ModuleSource } from "../options.js";
import { sendApproved } from "../outside/alone.js";
import { type Outgoing, outgoingCall, outgoingRequest } from "../outside/outgoing.js";
import { openRecord } from "../outside/record.js";
import { check, ownSend, sendCleared } from "../outside/send.js";

/**
 * The request that approving a hold would send, before any key is attached. A large body lies outside the hold, and an
 * edit that keeps its `sha256` keeps it.
 *
 * @throws `bad_input` for a hold of anything but a request, or a bad edit.
 */
export function heldRequest(gate: Gate, id: string, edit?: unknown): Request {
  const hold = gate.holds.pending(id);
  if (hold.kind !== "vault") throw new VyreError("bad_input", `${id} is a call to ${hold.via}, not a request`);
  const content = edit === undefined ? hold.content : edit;
  if (!isRecord(content) || content.sha256 === undefined) return fromStored(content);
  const { size: _, sha256, ...head } = content;
  const body = sha256 === Object(hold.content).sha256 && !("body" in head) && gate.holds.body(id);
  if (body) return new Request(fromStored(head), { body });
  throw new VyreError("bad_input", "to replace a large body, give body and leave out size and sha256");
}

/** A held write, checked again: the person may have edited it, and its keys may have changed. */
async function heldWrite(core: Core, source: ModuleSource, hold: Hold, content: unknown): Promise<Outgoing<unknown>> {
  const name = hold.via.slice(hold.via.indexOf(":") + 1);
  if (hold.kind === "connection") {
    const { connection, tool, input } = connectionCall(core, source, name, isRecord(content) ? content : {});
    return outgoingCall(hold.module, connection, name, tool, input);
  }
  const sender = { core, source, credential: hold.via === "http.fetch" ? undefined : name, isUnattended: true };
  const request = heldRequest(core.gate, hold.id, content);
  await check(sender, request);
  // Code that waits follows a redirect itself.
  return outgoingRequest(sender, request, (cleared) =>
    sendCleared(sender, cleared, core.waiters.of(hold.id).length > 0),
  );
}

/** Carries out a hold, at most once. Whatever can be refused is refused before the claim, so the hold still waits. */
export async function approve(
  core: Core,
  running: (module: string) => ModuleSource,
  id: string,
  { edit, by }: { edit: unknown; by: string },
): Promise<Answer> {
  const { module } = core.gate.holds.pending(id);
  // A sign-in that was withdrawn would only spend the hold.
  await core.vault.confirm(module, ownSend(core, module));
  const hold = core.gate.holds.pending(id);
  const content = edit === undefined ? hold.content : edit;
  if (hold.kind !== "vault" && hold.kind !== "connection") {
    const caller = { who: "module", name: "gate", ...scopeOf(hold) } as const;
    return core.invoke({ tool: hold.via, input: content, caller, approval: { hold, by } });
  }

  await core.changing(hold.module);
  const out = await heldWrite(core, running(hold.module), hold, content);
  const act = { ...hold, content: edit === undefined ? undefined : out.held.content };
  return sendApproved(core, openRecord(core, act, { by, recorded: true }, hold), out);
}
