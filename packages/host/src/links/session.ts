import { type Failure, isRecord, type Meta, toFailure, VyreError } from "@vyre/contract";
import type { HostSide } from "../driver.js";
import type { DoorCall, Reply, Request } from "../protocol.js";
import type { Run } from "../run.js";
import type { HostEnd, Link } from "./link.js";

/** Door calls that may wait for their reply at once. It also bounds calls that recurse outside any run. */
const MOST_OPEN = 1024;

interface Pending {
  run: Run | undefined;
  meta: Meta | undefined;
  cancel(): void;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

const isDoorCall = (message: unknown): message is DoorCall & { id?: unknown } =>
  isRecord(message) && typeof message.door === "string";

/** The conversation with one running copy of a `ctx` module. */
export async function openSession(name: string, connect: (end: HostEnd) => Link | Promise<Link>, host: HostSide) {
  const pending = new Map<unknown, Pending>();
  /** The runs that the host gave up on, until the module answers them after all. */
  const late = new Map<unknown, Run>();
  const runOf = ({ run }: DoorCall): Run | undefined => pending.get(run)?.run ?? late.get(run);
  let lastId = 0;
  let open = 0;
  let ended: Failure | undefined;

  function take(id: unknown): Pending | undefined {
    const entry = pending.get(id);
    pending.delete(id);
    entry?.run?.cancel?.removeEventListener("abort", entry.cancel);
    return entry;
  }

  /** Ends the module, failing whatever is in flight for this reason. */
  function end(reason: string): void {
    if (ended) return;
    ended = { code: "crashed", message: `${name} stopped: ${reason}. See: vyre logs ${name}` };
    for (const id of [...pending.keys()]) take(id)?.reject(new VyreError(ended.code, ended.message));
    link.kill();
    host.ended(reason);
  }

  async function serve(call: DoorCall & { id?: unknown }): Promise<void> {
    let reply: Reply;
    try {
      if (++open > MOST_OPEN) {
        throw new VyreError("limit", `${name} is past the limit of ${MOST_OPEN} open ctx calls. Await some first`);
      }
      const value = host.door(call, runOf(call), false);
      reply = { value: value instanceof Promise ? await value : value };
    } catch (thrown) {
      reply = { error: toFailure(thrown) };
    }
    open--;
    if (typeof call.id !== "number") return;
    // A module in this process can use a door before `connect` has returned.
    await undefined;
    if (!ended) (await connecting).send({ do: "reply", id: call.id, ...reply });
  }

  const connecting = connect({
    onMessage(message) {
      if (ended) return;
      if (isDoorCall(message)) return void serve(message);
      if (isRecord(message) && "progressOf" in message) {
        const { progressOf, done, total, message: words } = message;
        return pending.get(progressOf)?.meta?.progress(done as number, total as number, words as string);
      }
      if (!isRecord(message) || typeof message.answers !== "number")
        return end("it sent a message that makes no sense");
      late.delete(message.answers);
      take(message.answers)?.resolve(message.error ? { error: toFailure(message.error) } : { value: message.value });
    },
    onRequest(message) {
      if (!isDoorCall(message)) end("it sent a request that makes no sense");
      if (ended) return { error: ended };
      try {
        return { value: host.door(message as DoorCall, runOf(message as DoorCall), true) };
      } catch (thrown) {
        return { error: toFailure(thrown) };
      }
    },
    onOutput: host.output,
  });
  const link = await connecting;
  void link.exited.then(({ message }) => end(message));

  return {
    link,
    /** Requests that it has not answered, and door calls that the host has not. */
    get busy(): boolean {
      return pending.size + open > 0;
    },
    /** Resolves with the module's own reply. Rejects with `crashed`, or `timeout` once the signal or the run gives up. */
    request(request: Request, bound: AbortSignal | Run): Promise<Reply> {
      if (ended) return Promise.reject(new VyreError(ended.code, ended.message));
      const id = ++lastId;
      const run = bound instanceof AbortSignal ? undefined : bound;
      const meta = request.do === "run" ? request.meta : undefined;
      const cancel = () => meta && link.send({ do: "cancel", id });
      const reply = new Promise<Reply>((resolve, reject) => pending.set(id, { run, meta, cancel, resolve, reject }));
      function giveUp(): void {
        const entry = take(id);
        if (entry) cancel();
        // Without its input, since it may never be answered.
        if (entry?.run) late.set(id, { ...entry.run, input: null });
        entry?.reject(new VyreError("timeout", "the host gave up on it"));
      }
      if (bound instanceof AbortSignal) bound.addEventListener("abort", giveUp);
      else bound.onGiveUp = giveUp;
      link.send({ ...request, id });
      if (run?.cancel?.aborted) cancel();
      run?.cancel?.addEventListener("abort", cancel);
      return reply;
    },
    end,
  };
}
