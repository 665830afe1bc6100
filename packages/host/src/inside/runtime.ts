import {
  boundedJson,
  type Failure,
  type Meta,
  type Module,
  type ModuleContext,
  type Started,
  toFailure,
  VyreError,
} from "@vyre/contract";
import type { Identity, ModuleEnd, Report, Request, Timer, ToModule } from "../protocol.js";
import { createContext, type Run } from "./context.js";
import { type Cause, createLine } from "./line.js";
import { createListeners } from "./listeners.js";
import { createLog } from "./log.js";
import { createStore } from "./store.js";

/** What differs between the places where a module can run. */
export interface Place {
  /** Gives the entry file's default export. */
  load(entry: string): Promise<unknown>;
  timers(): Timer[];
  /** Has the module's `fetch`, `node:http` and `node:https` lead to `send` from now on. */
  capture(send: (request: globalThis.Request) => Promise<Response>): Promise<unknown>;
}

/** The module's side of a link. */
export interface Runtime {
  /** Makes the `ctx` that `start` will get, ahead of loading. */
  open(identity: Identity): ModuleContext;
  receive(message: ToModule): void;
  /** Logs an error that nothing caught. */
  complain(thrown: unknown): void;
  close(): void;
}

const controls = new WeakMap<object, AbortController>();
/** `meta.signal`. It is made only when it is read, since a signal costs about as much as a whole call. */
const SIGNAL = {
  get(this: object): AbortSignal | undefined {
    return controls.get(this)?.signal;
  },
};

function causeOf(request: Request & { id: number }): Cause {
  if (request.do === "run") return { run: request.id, causedBy: request.causedBy };
  return request.do === "deliver" ? { causedBy: request.event.id } : {};
}

export function createRuntime(end: ModuleEnd, place: Place): Runtime {
  const line = createLine(end);
  const log = createLog(line);
  const runs = new Map<string, Run>();
  const running = new Map<number, AbortController>();
  /** By call, the last reason that a dependency's request was refused. */
  const refusals = new Map<number, Failure>();
  const events = createListeners(log);
  const settings = createListeners(log);
  let ctx: ModuleContext | undefined;
  let start: (() => ReturnType<Module["start"]>) | undefined;
  let started: Started | undefined;
  let closeStore: (() => void) | undefined;

  function open({ name, version, data }: Identity): ModuleContext {
    const { store, close } = createStore(name, data);
    closeStore = close;
    ctx = createContext({ name, version, data, line, log, store, runs, events, settings });
    return ctx;
  }

  function noteRefusal(thrown: unknown): never {
    const id = line.run();
    if (id !== undefined && running.has(id) && thrown instanceof VyreError) refusals.set(id, toFailure(thrown));
    throw thrown;
  }

  async function load(request: Request & { do: "load" }): Promise<void> {
    const context = ctx ?? open(request);
    // Loading Node's HTTP stack costs time and memory, which a module with no dependency need not pay.
    if (request.hasDependencies) await place.capture((sent) => context.http.fetch(sent).catch(noteRefusal));
    const module = (await place.load(request.entry)) as Partial<Module> | undefined;
    if (typeof module?.start !== "function") {
      throw new VyreError("no_start", "the entry file's default export has no start. Export { start(ctx) {} }");
    }
    start = module.start.bind(module, context);
  }

  async function run({ id, tool, input, meta }: Request & { do: "run"; id: number }): Promise<unknown> {
    const body = runs.get(tool);
    if (!body) throw new VyreError("no_such_tool", `${tool} was not registered this time. Register it in every start`);
    const control = new AbortController();
    const progress: Meta["progress"] = (done, total, message) =>
      end.send({
        progressOf: id,
        done: Number(done),
        total: total && Number(total),
        message: message && String(message).slice(0, 1_000),
      });
    const whole = Object.defineProperties(meta, { signal: SIGNAL, progress: { value: progress } });
    controls.set(whole, control);
    running.set(id, control);
    try {
      return JSON.parse(boundedJson(await body(input, whole), `the result of ${tool}`));
    } catch (thrown) {
      // An SDK words every refusal as a broken connection, which hides the fix.
      const refusal = refusals.get(id);
      const { code, message } = toFailure(thrown);
      if (!refusal || message.includes(refusal.message)) throw thrown;
      throw new VyreError(
        code === "failed" ? refusal.code : code,
        `${refusal.message}. The module then said: ${message}`,
      );
    } finally {
      refusals.delete(id);
      running.delete(id);
    }
  }

  const report = (): Report => ({ timers: place.timers(), listeners: [...events.names(), ...settings.names()] });

  async function perform(request: Request & { id: number }): Promise<unknown> {
    switch (request.do) {
      case "run":
        return run(request);
      case "load":
        return load(request);
      case "start":
        started = (await start?.()) ?? undefined;
        return report();
      case "deliver":
        await events.notify(request.event.type, request.event);
        return undefined;
      case "report":
        return report();
      case "stop":
        try {
          await started?.stop?.();
          return report();
        } finally {
          closeStore?.();
        }
    }
  }

  const complain = (thrown: unknown): void => log.error(thrown as string);

  return {
    open,
    receive(message) {
      if (message.do === "reply") return line.receive(message.id, message);
      if (message.do === "cancel")
        return running.get(message.id)?.abort(new VyreError("cancelled", "the call was cancelled"));
      if (message.do === "setting") {
        return void line.during({}, () => settings.notify(message.key, message.value, { key: message.key }));
      }
      line
        .during(causeOf(message), () => perform(message))
        .then(
          (value) => end.send({ answers: message.id, value }),
          (thrown: unknown) => {
            const error = toFailure(thrown);
            // The caller hears only the message, so the stack of a surprise goes to the log.
            if (error.code === "failed") complain(thrown);
            end.send({ answers: message.id, error });
          },
        );
    },
    complain,
    close() {
      closeStore?.();
      line.close();
    },
  };
}
