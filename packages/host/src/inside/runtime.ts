import { boundedJson, type Module, type ModuleContext, type Started, toFailure, VyreError } from "@vyre/contract";
import type { ModuleEnd, Report, Request, Timer, ToModule } from "../protocol.js";
import { createContext, type Run } from "./context.js";
import { createLine } from "./line.js";
import { createListeners } from "./listeners.js";
import { createLog } from "./log.js";
import { createStore } from "./store.js";

/** What differs between the places where a module can run. */
export interface Place {
  /** Gives the entry file's default export. */
  load(entry: string): Promise<unknown>;
  timers(): Timer[];
  onContext?: ((ctx: ModuleContext) => void) | undefined;
}

/** The module's side of a link. */
export interface Runtime {
  receive(message: ToModule): void;
  /** Logs an error that nothing caught. */
  complain(thrown: unknown): void;
  close(): void;
}

export function createRuntime(end: ModuleEnd, place: Place): Runtime {
  const line = createLine(end);
  const log = createLog(line);
  const runs = new Map<string, Run>();
  const events = createListeners(log);
  const settings = createListeners(log);
  let start: (() => ReturnType<Module["start"]>) | undefined;
  let started: Started | undefined;
  let closeStore: (() => void) | undefined;

  async function load({ name, version, entry, data }: Request & { do: "load" }): Promise<void> {
    const module = (await place.load(entry)) as Partial<Module> | undefined;
    if (typeof module?.start !== "function") {
      throw new VyreError("no_start", "the entry file's default export has no start. Export { start(ctx) {} }");
    }
    const { store, close } = createStore(name, data);
    const ctx = createContext({ name, version, data, line, log, store, runs, events, settings });
    closeStore = close;
    start = module.start.bind(module, ctx);
    place.onContext?.(ctx);
  }

  async function run({ tool, input, meta }: Request & { do: "run" }): Promise<unknown> {
    const body = runs.get(tool);
    if (!body) throw new VyreError("no_such_tool", `${tool} was not registered this time. Register it in every start`);
    return JSON.parse(boundedJson(await body(input, meta), `the result of ${tool}`));
  }

  const report = (): Report => ({ timers: place.timers(), listeners: [...events.names(), ...settings.names()] });

  async function perform(request: Request): Promise<unknown> {
    switch (request.do) {
      case "run":
        return run(request);
      case "load":
        return load(request);
      case "start":
        started = (await start?.()) ?? undefined;
        return report();
      case "deliver":
        for (const event of request.events) await events.notify(event.type, event);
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
    receive(message) {
      if (message.do === "reply") return line.receive(message.id, message);
      if (message.do === "setting") {
        return void line.during(undefined, () => settings.notify(message.key, message.value, { key: message.key }));
      }
      line
        .during(message.do === "run" ? message.id : undefined, () => perform(message))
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
