import { TabletteError } from "./errors.js";
import { createMemoryWorkspace } from "./memory-workspace.js";
import type { Mode, ModuleContext, ModuleWorkspace } from "./types.js";

/** A context that records what a tool told its host. */
export interface TestContext extends ModuleContext {
  workspace: ModuleWorkspace;
  readonly recorded: {
    traces: { label: string; start: number; detail?: string }[];
    runs: boolean[];
    modes: { mode: Mode; reason?: string }[];
    appRuns: number;
  };
}

function refuseFetch(): Promise<never> {
  const refusal = Promise.reject(new TabletteError("offline", "this context has no network. Pass it a fetch"));
  // A module that starts a request and never awaits it must not end the process that inspects it.
  refusal.catch(() => {});
  return refusal;
}

/**
 * A context for tests: no mode, no settings, an in-memory workspace, and a `fetch` that rejects.
 *
 * @example
 * const tools = weatherModule.createTools(createTestContext({ fetch: async () => Response.json({}) }));
 */
export function createTestContext(overrides: Partial<ModuleContext> = {}): TestContext {
  const recorded: TestContext["recorded"] = { traces: [], runs: [], modes: [], appRuns: 0 };
  return {
    settings: {},
    enabled: new Set(),
    credits: [],
    now: () => 0,
    fetch: refuseFetch,
    trace: (label, start, detail) => void recorded.traces.push({ label, start, detail }),
    markRun: (ok) => void recorded.runs.push(ok),
    setMode: (mode, reason) => void recorded.modes.push({ mode, reason }),
    runApp() {
      recorded.appRuns += 1;
      return true;
    },
    workspace: createMemoryWorkspace(),
    ...overrides,
    recorded,
  };
}
