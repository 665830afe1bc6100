import { randomUUID } from "node:crypto";
import type { Outward } from "@vyre/contract";
import type { Holds } from "./holds/holds.js";
import type { Write } from "./holds/types.js";

/** Lets exactly one write out of a cleared run. Tokens live in memory, so none outlives its process. */
export interface Clearance {
  /** A token for one run of an outward tool. Pass `hold` when the run is an approval, to record the write there. */
  issue(run: { module: string; outward: Outward; hold?: string }): string;
  /**
   * Whether `module` may send this write now. `true` spends the token, and the write is already on the hold.
   * On `false`, hold the write. A DELETE passes only for `outward: "delete"`; refusing one spends nothing.
   */
  use(token: string | undefined, module: string, write: Write): boolean;
  /** Kills the token. Call it when the run ends, however it ends. */
  end(token: string): void;
}

export function createClearance(holds: Pick<Holds, "recordSent">): Clearance {
  const runs = new Map<string | undefined, Parameters<Clearance["issue"]>[0]>();
  return {
    issue(run) {
      const token = randomUUID();
      runs.set(token, { ...run });
      return token;
    },
    use(token, module, write) {
      const run = runs.get(token);
      if (run === undefined || run.module !== module) return false;
      if (write.method?.trim().toUpperCase() === "DELETE" && run.outward !== "delete") return false;
      runs.delete(token);
      return run.hold === undefined || holds.recordSent(run.hold, write);
    },
    end: (token) => void runs.delete(token),
  };
}
