import { type Answer, VyreError } from "@vyre/contract";
import type { Input, Output, RequestName } from "@vyre/daemon/client";
import { confirmAct } from "../presence/passkey.js";
import { Refusal, request } from "./request.js";

/** Performs an operation. Where the daemon wants the person's presence for it, the browser asks for their passkey. */
export async function perform<Name extends RequestName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  try {
    return await request(name, input);
  } catch (error) {
    if (!(error instanceof Refusal && error.act)) throw error;
    const id = error.act;
    return confirmAct<Output<Name>>(id).catch((failure: unknown) => {
      request("presence.cancel", { id }).catch(() => {});
      throw failure;
    });
  }
}

/** Turns the `{ error }` of a call into a throw, so that a form shows it like any other refusal. */
export function orThrow(answer: Answer): Answer {
  if (answer.error) throw new VyreError(answer.error.code, answer.error.message);
  return answer;
}
