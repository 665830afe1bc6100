import { toFailure, VyreError } from "@vyre/contract";
import type { Write } from "@vyre/gate";
import { isRead, type Stage, toStored } from "@vyre/outbound";
import { asCaller } from "../doors/call.js";
import { askedBy } from "../routing/hold.js";
import { keysFor, type Sender } from "./sender.js";

/** A write that waits at the Gate. `ctx.vault.request` answers it as `{ held }`. */
export class HeldWrite extends VyreError {
  readonly held: string;

  constructor(held: string) {
    super("held", `the request waits for the person as ${held}. It is sent when they approve it`);
    this.held = held;
  }
}

/** A write, as its hold shows it. */
export interface OutsideWrite extends Write {
  kind: "vault" | "connection";
  uses: { credentials: { id: string; hosts: string[] }[] } | { connections: string[] };
}

/** Describes a request that is a write. It throws what sending would, so that a hold is one that can be sent. */
export async function requestWrite(sender: Sender, request: Request): Promise<OutsideWrite> {
  const { credential, hasLeftOrigin } = sender;
  const via = credential === undefined || hasLeftOrigin ? "http.fetch" : `vault.request:${credential}`;
  const uses = { credentials: keysFor(sender, request) };
  return { kind: "vault", via, method: request.method, content: await toStored(request), uses };
}

/** The one write of a cleared run goes out. Any other is held, and `HeldWrite` is thrown. */
export function sendOrHold<Answer>(
  sender: Sender,
  write: OutsideWrite,
  send: () => Promise<Answer>,
  isUnknown: (answer: Answer) => boolean = () => false,
): Promise<Answer> {
  const { core, source, run } = sender;
  const module = source.manifest.name;
  if (run && core.gate.clearance.use(run.clearance, module, write)) {
    const sending = send();
    run.write = sending.then(isUnknown, (thrown) => toFailure(thrown).code === "outcome_unknown");
    return sending;
  }
  const { kind, via, content, uses } = write;
  const asker = askedBy(asCaller({ source, run }), run);
  throw new HeldWrite(core.gate.holds.add({ ...asker, ...uses, kind, via, content, module, codeHash: source.hash }).id);
}

/** Lets a read pass, and has the Gate decide a write. No key is attached yet, and no turn in the queue is taken. */
export const gateStage =
  (sender: Sender): Stage =>
  async (request, next) =>
    (await isRead(request))
      ? next(request)
      : sendOrHold(sender, await requestWrite(sender, request), () => next(request));
