import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import { VyreError } from "@vyre/contract";
import type { Input, Output } from "@vyre/daemon/client";
import { request } from "../daemon/request.js";

function declined({ name, message }: Error): never {
  const why = name === "NotAllowedError" ? "The passkey was not given" : `The passkey could not be used (${message})`;
  throw new VyreError("declined", `${why}, so nothing was done.`);
}

/** Signs the challenge of one parked act, and answers what that act answers. */
export async function confirmAct<Result>(id: string): Promise<Result> {
  const optionsJSON = await request<Output<"presence.challenge">>("presence.challenge", { id });
  return request("presence.confirm", { id, assertion: await startAuthentication({ optionsJSON }).catch(declined) });
}

/** Has the browser make a passkey, for `passkey.add`. */
export async function makePasskey(name: string): Promise<Input<"passkey.add">> {
  const optionsJSON = await request<Output<"passkey.begin">>("passkey.begin", {});
  return { name, challenge: optionsJSON.challenge, answer: await startRegistration({ optionsJSON }).catch(declined) };
}
