import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { ModuleContext, Started } from "@vyre/contract";
import type { Mode, StudioModule, ModuleContext as TabletteContext } from "@vyre/tablette";
import { failure } from "./failure.js";
import { declaredReads, type Network, webFetch } from "./fetch.js";
import { parseInput } from "./parse-input.js";
import { coded, dataOf, quotes } from "./result.js";
import { folderWorkspace } from "./workspace.js";

/** The exports of a bundled Tablette package. */
export interface Bundled {
  descriptor: StudioModule;
  routeFetch(to: typeof fetch): void;
}

/** Where a Vyre tool's code is found in the package. */
export interface ToolSource {
  name: string;
  mode?: Mode;
  /** Its input is no object, so it travels under the key `input`. */
  wrapped?: boolean;
}

/** The entry file passes only the doors that its manifest declares, since using any other fails the check. */
interface Doors {
  network?: Network;
  /** Reads every setting, under its Tablette key. */
  readSettings?(): Promise<Record<string, unknown>>;
}

/** Adapts a package to one running module. */
export function adapt(ctx: ModuleContext, { descriptor, routeFetch }: Bundled, { network, readSettings }: Doors) {
  const door = declaredReads(network);
  const workspace = folderWorkspace(join(ctx.paths.data, "workspace"), (path) => ctx.log.info(`open ${path}`));
  const running = new Set<AbortController>();
  // The global fetch cannot tell which call used it, so its refusal is matched to a failure by its words.
  let globalRefusal: unknown;
  routeFetch(
    webFetch(door, (error) => {
      globalRefusal = error;
    }),
  );

  async function contextFor(mode: Mode | undefined, onRefused: (error: unknown) => void): Promise<TabletteContext> {
    const settings = Object.entries((await readSettings?.()) ?? {});
    return {
      mode,
      settings: Object.fromEntries(settings.filter(([, value]) => value !== undefined && value !== null)),
      enabled: new Set([descriptor.id]),
      credits: [...descriptor.attribution],
      now: () => performance.now(),
      trace: (label, start, detail) => ctx.log.debug(label, { ms: Math.round(performance.now() - start), detail }),
      fetch: webFetch(door, onRefused),
      workspace,
      // Some tools refuse to run without it. False is Tablette's word for an app that did not start.
      runApp: () => false,
    };
  }

  /** Builds the tools afresh for each call, as Tablette does, so a changed setting applies at once. */
  async function run(source: ToolSource, input: unknown): Promise<unknown> {
    const call = new AbortController();
    let refusal: unknown;
    running.add(call);
    try {
      const context = await contextFor(source.mode, (error) => {
        refusal = error;
      });
      const tool = descriptor.createTools(context)[source.name];
      if (!tool?.execute) throw failure("unavailable", `${source.name} is not offered with the current settings`);
      const parsed = await parseInput(tool.inputSchema, source.wrapped ? Object(input).input : input);
      return await dataOf(
        await tool.execute(parsed, { toolCallId: randomUUID(), messages: [], abortSignal: call.signal }),
      );
    } catch (thrown) {
      throw coded(thrown, refusal ?? (quotes(thrown, globalRefusal) ? globalRefusal : undefined));
    } finally {
      running.delete(call);
    }
  }

  const started: Started = {
    stop() {
      for (const call of running) call.abort();
    },
  };
  return { run, started };
}
