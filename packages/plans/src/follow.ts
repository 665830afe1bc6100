import type { SendStep } from "@vyre/contract";
import { type Difference, differences } from "./compare.js";
import { placeholdersIn, type Scope } from "./placeholders.js";
import type { Write } from "./write.js";

/** Whether a write may go. If not, how it differs from the nearest step that is left: not at all when none is. */
export type Verdict =
  | { fits: true /** Takes the answer, if a later step uses it. */; answered?: (answer: unknown) => void }
  | { fits: false; differences: Difference[] };

/**
 * Follows one run through its plan. Each step may be made once, in order, and may be passed over.
 *
 * @example
 * const take = follow([{ method: "POST", url: "https://api.flourco.example/orders", body: { kg: "{input.kg}" } }], { input });
 * if (take(write).fits) await send(write);
 */
export function follow(steps: readonly SendStep[], { input, settings }: Scope): (write: Write) => Verdict {
  const answers: unknown[] = [];
  let next = 0;
  return (write) => {
    const misses: Difference[][] = [];
    for (const [index, step] of steps.entries()) {
      if (index < next) continue;
      const found = differences(step, write, { input, settings, answers });
      misses.push(found);
      if (found.length > 0) continue;
      next = index + 1;
      if (!placeholdersIn(steps).some((name) => name.startsWith(`answer.${index}.`))) return { fits: true };
      return { fits: true, answered: (answer) => void Reflect.set(answers, index, answer) };
    }
    return { fits: false, differences: misses.sort((a, b) => a.length - b.length)[0] ?? [] };
  };
}

/** The keys of the settings that a plan uses. */
export const settingsIn = (steps: readonly SendStep[]): string[] =>
  placeholdersIn(steps).flatMap((name) => (name.startsWith("setting.") ? name.slice("setting.".length) : []));
