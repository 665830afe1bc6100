import { type Failure, VyreError } from "@vyre/contract";
import { cell } from "../ui/cell.js";

const PROOF = "vyre.proof";

/** How the page stands with its daemon. */
export const link = cell<"connecting" | "live" | "gone" | "signed-out">("connecting");

/** A refusal from the daemon. With `act`, what was asked is parked there until a passkey confirms it. */
export class Refusal extends VyreError {
  readonly act?: string;
  constructor({ code, message, act }: Failure & { act?: string }) {
    super(code, message);
    this.act = act;
  }
}

function lost(): never {
  throw new VyreError(
    "unreachable",
    "Vyre did not answer, so this may or may not have happened. Check once it is back",
  );
}

/** Sends one request, once. Nothing here ever repeats one. */
export async function post(path: string, input: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { "content-type": "application/json", "x-vyre-proof": localStorage.getItem(PROOF) ?? "" };
  const body = JSON.stringify(input);
  // Under the page's own policy of no referrer, some browsers would send `Origin: null`.
  const init = { method: "POST", headers, body, signal, referrerPolicy: "same-origin" } as const;
  const response = await fetch(`/api/${path}`, init).catch(lost);
  if (response.ok) return response;
  if (response.status === 401 && path !== "sign-in") link.set("signed-out");
  throw new Refusal((await response.json().catch(lost)).error);
}

export async function request<Result>(path: string, input: unknown): Promise<Result> {
  return (await (await post(path, input)).json().catch(lost)).result;
}

/** Spends a link's key. The cookie is half of a session, and what is stored here is the other half. */
export async function signIn(key: string): Promise<void> {
  localStorage.setItem(PROOF, (await request<{ proof: string }>("sign-in", { key })).proof);
}

export async function signOut(): Promise<void> {
  await request("sign-out", {});
  localStorage.removeItem(PROOF);
  link.set("signed-out");
}
