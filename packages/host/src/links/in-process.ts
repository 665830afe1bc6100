import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import type { Module, ModuleContext } from "@vyre/contract";
import type { Handler } from "@vyre/intercept";
import type { Driver } from "../driver.js";
import { createRuntime } from "../inside/runtime.js";
import { setImmediate } from "../real-time.js";
import { ctxDriver } from "./ctx-driver.js";
import { asEsModule } from "./es-module.js";
import type { Launcher, Link } from "./link.js";

/** The options of {@link inProcess}. */
export interface InProcessOptions {
  /** Runs this in place of the folder's entry file. */
  module?: Module;
  /** Receives the module's `ctx` before each `start`. The first comes inside `load`, unless another module starts first. */
  onContext?: (ctx: ModuleContext) => void;
}

/** Set only while a module's own code runs, so that the requests of its test, and of its fakes, are left alone. */
const inModule = new AsyncLocalStorage<{ send?: Handler } | undefined>();
const outside = <Value>(work: () => Value): Value => (inModule.getStore() ? inModule.run(undefined, work) : work());
/** Never undone: a dependency is loaded once for all tests, and may keep the `fetch` that it found. */
let intercepting: Promise<unknown> | undefined;

const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Runs a module in this process, with no wall, so that debuggers and coverage work. For tests only.
 * Values cross the link as JSON would, and the module hears the host later, never inside one of its own calls.
 */
export const inProcess = (options: InProcessOptions = {}): Driver => ctxDriver(localLink(options));

export function localLink({ module, onContext }: InProcessOptions): Launcher {
  return (folders, end) => {
    const { dir, discard } = module ? { dir: folders.dir, discard() {} } : asEsModule(folders.dir);
    let exit: (ending: Awaited<Link["exited"]>) => void;
    const way: { send?: Handler } = {};
    const runtime = createRuntime(
      {
        send: (message) => outside(() => end.onMessage(copy(message))),
        request: (call) => copy(outside(() => end.onRequest(copy(call)))),
      },
      {
        // The query gives each start fresh top-level state, as a new process would.
        load: async (entry) => module ?? (await import(/* @vite-ignore */ `${entry}?start=${randomUUID()}`)).default,
        timers: () => [],
        capture(send) {
          way.send = send;
          intercepting ??= import("@vyre/intercept").then(({ intercept }) =>
            intercept(() => inModule.getStore()?.send),
          );
          return intercepting;
        },
      },
    );
    onContext?.(runtime.open(folders));
    return {
      dir,
      exited: new Promise((resolve) => {
        exit = resolve;
      }),
      send: (message) => void setImmediate((copied) => inModule.run(way, runtime.receive, copied), copy(message)),
      kill() {
        runtime.close();
        discard();
        exit({ reason: "killed", message: "it was stopped" });
      },
    };
  };
}
