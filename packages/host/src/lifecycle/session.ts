import { type Failure, isRecord, toFailure, VyreError } from "@vyre/contract";
import type { Folders, Launcher, Link } from "../links/link.js";
import type { Identity, Knock, Reply, Request } from "../protocol.js";
import { clearTimeout, setTimeout } from "../real-time.js";

/** Knocks that may wait for their reply at once. It also bounds calls that recurse outside any run. */
const MOST_OPEN_KNOCKS = 1024;

/** How long a reply may take, and what to say when it is late. */
interface Deadline {
  ms: number;
  late: string;
  /** Asked each time that the deadline comes. It moves by this much. */
  moreMs?(): number;
}

/** The conversation with one running copy of a module. `Run` is what the host remembers about a call in flight. */
export interface Session<Run> {
  readonly link: Link;
  /** Requests that it has not answered, and knocks that the host has not. */
  readonly busy: boolean;
  /** Resolves with the module's own reply. Rejects with `timeout` or `crashed` when none came. */
  request(request: Request, within: Deadline, run?: Run): Promise<Reply>;
  /** Ends the module, failing whatever is in flight for this reason. */
  end(reason: string): void;
}

/** What serves a session's knocks. */
export interface Doorman<Run> {
  open(knock: Knock, run: Run | undefined, blocking: boolean): unknown;
  output(line: string, stream: string): void;
  /** Words a refusal for the module. */
  failure(thrown: unknown): Failure;
  ended(reason: string): void;
}

interface Pending<Run> {
  run: Run | undefined;
  timer: NodeJS.Timeout;
  resolve(reply: Reply): void;
  reject(error: VyreError): void;
}

const isKnock = (message: unknown): message is Knock & { id?: unknown } =>
  isRecord(message) && typeof message.door === "string";

export async function openSession<Run>(
  launch: Launcher,
  folders: Folders & Identity,
  doorman: Doorman<Run>,
): Promise<Session<Run>> {
  const { name } = folders;
  const pending = new Map<unknown, Pending<Run>>();
  let lastId = 0;
  let openKnocks = 0;
  let ended: Failure | undefined;

  function take(id: unknown): Pending<Run> | undefined {
    const entry = pending.get(id);
    pending.delete(id);
    clearTimeout(entry?.timer);
    return entry;
  }

  function end(reason: string): void {
    if (ended) return;
    ended = { code: "crashed", message: `${name} stopped: ${reason}. See: vyre logs ${name}` };
    for (const id of [...pending.keys()]) take(id)?.reject(new VyreError(ended.code, ended.message));
    link.kill();
    doorman.ended(reason);
  }

  async function serve(knock: Knock & { id?: unknown }): Promise<void> {
    let reply: Reply;
    try {
      if (++openKnocks > MOST_OPEN_KNOCKS) {
        throw new VyreError(
          "limit",
          `${name} is past the limit of ${MOST_OPEN_KNOCKS} open ctx calls. Await some first`,
        );
      }
      const value = doorman.open(knock, pending.get(knock.run)?.run, false);
      reply = { value: value instanceof Promise ? await value : value };
    } catch (thrown) {
      reply = { error: doorman.failure(thrown) };
    }
    openKnocks--;
    if (typeof knock.id !== "number") return;
    // A module in this process can knock before its launcher has returned.
    await undefined;
    if (!ended) (await launching).send({ do: "reply", id: knock.id, ...reply });
  }

  const launching = launch(folders, {
    onMessage(message) {
      if (ended) return;
      if (isKnock(message)) return void serve(message);
      if (!isRecord(message) || typeof message.answers !== "number")
        return end("it sent a message that makes no sense");
      take(message.answers)?.resolve(message.error ? { error: toFailure(message.error) } : { value: message.value });
    },
    onRequest(message) {
      if (!isKnock(message)) end("it sent a request that makes no sense");
      if (ended) return { error: ended };
      try {
        return { value: doorman.open(message as Knock, pending.get((message as Knock).run)?.run, true) };
      } catch (thrown) {
        return { error: doorman.failure(thrown) };
      }
    },
    onOutput: doorman.output,
  });
  const link = await launching;
  void link.exited.then(({ message }) => end(message));

  return {
    link,
    get busy() {
      return pending.size + openKnocks > 0;
    },
    request: (request, { ms, late, moreMs }, run) =>
      new Promise((resolve, reject) => {
        if (ended) throw new VyreError(ended.code, ended.message);
        const id = ++lastId;
        const entry: Pending<Run> = { run, timer: setTimeout(expire, ms), resolve, reject };
        function expire(): void {
          const more = moreMs?.() ?? 0;
          if (more >= 1) entry.timer = setTimeout(expire, more);
          else take(id)?.reject(new VyreError("timeout", late));
        }
        pending.set(id, entry);
        link.send({ ...request, id });
      }),
    end,
  };
}
