import { readFileSync, statSync } from "node:fs";
import { type Answer, type Caller, type ToolHost, visible } from "@vyre/contract";
import { AllowList } from "@vyre/tool-registry";
import { profileFiles } from "@vyre/tool-registry/profiles";
import { allowedTools, GATE_STATUS, type Policy, readPolicy } from "./policy.js";

/** What `openProfile` takes. */
export interface OpenProfileOptions {
  /** The folder that holds `profiles/<name>/profile.yml`. */
  home: string;
  name: string;
  host: ToolHost;
  /** How often to look for an edit while someone listens to `onToolsChanged`. @defaultValue 1000 */
  pollMs?: number;
}

/** A host narrowed to one profile. */
export interface ProfileHost extends ToolHost {
  /**
   * Why everything is denied, while the profile is missing or broken. It applies any edit first, so an entrance
   * that caches the list of tools should ask before each request.
   */
  problem(): string | undefined;
  /** Drops its listeners and its timer, and denies everything from then on. */
  close(): void;
}

const MAX_BYTES = 1024 * 1024;

/** The text itself and not its time stamp, which two quick edits can share. */
function snapshot(home: string, name: string): string | undefined {
  try {
    const texts = profileFiles(home, name).map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats && (stats.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "latin1") : stats.size);
    });
    return JSON.stringify(texts);
  } catch {
    return undefined;
  }
}

const denied = (message: string): Answer => ({ error: { code: "denied", message } });

/**
 * Narrows a host to the tools that a profile allows, both listed and callable. An edit applies on the next call or
 * list. An allowed call is the host's own, so its answer is too, and an outward call is decided only at the Gate.
 *
 * @example
 * const narrowed = openProfile({ home, name: "reader", host });
 */
export function openProfile({ home, name, host, pollMs = 1000 }: OpenProfileOptions): ProfileHost {
  const listeners = new Set<{ listener: () => void; undo: () => void }>();
  let seen = snapshot(home, name);
  let policy = readPolicy(home, name);
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  function current(): Policy {
    if (closed) return policy;
    const now = snapshot(home, name);
    // A broken profile is always read again: its cure may lie outside these files.
    if (now !== undefined && now === seen && !policy.problem) return policy;
    const before = JSON.stringify(policy.floors);
    seen = now;
    policy = readPolicy(home, name);
    // At once, so that an entrance which caches the list has dropped it before it answers.
    if (JSON.stringify(policy.floors) !== before) announce();
    return policy;
  }

  function announce(): void {
    for (const { listener } of [...listeners]) {
      try {
        listener();
      } catch (error) {
        process.emitWarning(`a listener of profile ${name} threw: ${error}`);
      }
    }
  }

  const reason = ({ problem }: Policy): string | undefined =>
    problem && `profile ${visible(name)} denies everything: ${problem.message}`;

  const tools = (caller?: Caller) => allowedTools(current(), host.tools(caller));

  return {
    tools,
    problem: () => reason(current()),

    async call(tool, input, caller, watch) {
      const active = current();
      const allowed = active.allows(tool) || (tool === GATE_STATUS && tools(caller).some((each) => each.name === tool));
      return allowed
        ? host.call(tool, input, caller, watch)
        : denied(reason(active) ?? AllowList.denial(visible(tool)));
    },

    onToolsChanged(listener) {
      if (closed) return () => undefined;
      const leaveHost = host.onToolsChanged(() => listener());
      const undo = (): void => {
        if (!listeners.delete(entry)) return;
        leaveHost();
        if (listeners.size === 0) clearInterval(timer);
      };
      const entry = { listener, undo };
      if (listeners.size === 0) timer = setInterval(current, pollMs).unref();
      listeners.add(entry);
      return undo;
    },

    close() {
      closed = true;
      policy = { floors: [], allows: () => false, problem: { code: "denied", message: "it was closed" } };
      for (const { undo } of [...listeners]) undo();
    },
  };
}
