import { toFailure, VyreError } from "@vyre/contract";
import { checkUrl, isWrite } from "@vyre/egress";
import {
  changed,
  createQueue,
  declared,
  isRead,
  pipeline,
  plain,
  redirects,
  type Send,
  type Stage,
} from "@vyre/outbound";
import type { ModuleSource } from "../options.js";
import { gateStage } from "./gate-stage.js";
import { Redirected } from "./record.js";
import { hostsOf, itemsOf, keysFor, type Sender, undeclaredHost } from "./sender.js";

const queues = new WeakMap<ModuleSource, ReturnType<typeof createQueue>>();

/** Vyre's own request on a module's behalf, as for a new token. It meets no Gate, and the module never sees it. */
export const ownSend =
  ({ edges }: Pick<Sender["core"], "edges">, module: string): Send =>
  (request) =>
    edges.transport(request, { module, read: false });

/** The stages before the Gate: the request is what it says it is, and goes to a declared host. */
const beforeGate = (sender: Sender): Stage[] => [
  ...(sender.first ? [sender.first] : []),
  plain,
  declared(hostsOf(sender), (request) => undeclaredHost(sender, request)),
];

/** The stages after it: wait for a turn, attach the keys, send, scrub. */
function afterGate(sender: Sender): Send {
  const { core, source, credential, hasLeftOrigin } = sender;
  const module = source.manifest.name;
  const queue = queues.get(source) ?? createQueue();
  queues.set(source, queue);
  const keys = core.vault.attach(module, {
    items: itemsOf(source),
    always: hasLeftOrigin ? undefined : credential,
    send: ownSend(core, module),
  });

  return async (request) => {
    const use = { module, credential: credential ?? keysFor(sender, request)[0]?.id, read: await isRead(request) };
    return pipeline([queue([keys])], async (hop) => {
      try {
        // Cutting a write short would only lose its outcome.
        return await core.edges.transport(use.read ? hop : changed(hop, { signal: null }), use);
      } catch (thrown) {
        const { code, message } = toFailure(thrown);
        const isUnclear = !use.read && code === "failed" && !(thrown instanceof VyreError);
        throw isUnclear ? new VyreError("outcome_unknown", message) : thrown;
      }
    })(request).catch((thrown: unknown) => {
      // The manifest knows better than the vault how a missing key is given.
      if (toFailure(thrown).code === "not_found") keysFor(sender, request);
      throw thrown;
    });
  };
}

/** Every stage, for each hop of a request. `firstGate` stands at the Gate for the first hop. */
function follow(first: Sender, request: Request, firstGate: Stage): Promise<Response> {
  let [sender, hops] = [first, 0];
  return redirects(request, (hop) => {
    if (hops > 0 && checkUrl(hop.url).origin !== checkUrl(request.url).origin)
      sender = { ...first, hasLeftOrigin: true };
    return pipeline([...beforeGate(sender), hops++ === 0 ? firstGate : gateStage(sender)], afterGate(sender))(hop);
  });
}

/**
 * Sends a request for a module, whichever driver runs it. This is the one way out.
 * Its `signal` says that the code no longer waits. Read or cancel the answer's body.
 */
export async function sendFor(sender: Sender, request: Request): Promise<Response> {
  const sending = follow(sender, request, gateStage(sender));
  return sender.run && isWrite(request.method) ? sender.run.traffic.track(sending) : sending;
}

/** Sends a request that the person approved. Only a redirect of it meets the Gate again, unless that is `manual`. */
export function sendCleared(sender: Sender, request: Request, manual: boolean): Promise<Response> {
  if (manual) return pipeline(beforeGate(sender), afterGate(sender))(request);
  let first: Response | undefined;
  return follow(sender, request, async (approved, next) => (first = await next(approved))).catch((thrown: unknown) => {
    throw first && toFailure(thrown).code !== "outcome_unknown" ? new Redirected(first.status, thrown) : thrown;
  });
}

/** Throws what sending a request would refuse, and sends nothing. */
export async function check(sender: Sender, request: Request): Promise<void> {
  await pipeline(beforeGate(sender), async () => new Response())(request);
  keysFor(sender, request);
}
