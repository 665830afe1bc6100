import { VyreError } from "@vyre/contract";
import { checkName, checkRecord, checkText, checkWhole, optionalName } from "../base/input.js";
import type { ServiceOptions } from "../base/options.js";
import { createLedger, KEPT_DAYS, type SpendDay } from "./ledger.js";
import { toMicros, toUsd } from "./money.js";

/** An amount in dollars, and what it is for. */
export interface Cost {
  usd: number;
  purpose: string;
}

/** Money set aside for one call. It counts as spent until it is ended, once: so a crash leaves it spent, as an estimate. */
export interface Reservation {
  /** Replaces it with what the call really cost, on the day that it was made. `estimated` says that `usd` is only a bound. */
  settle(usd: number, estimated?: boolean): void;
  /** Gives it back, when the call certainly cost nothing. */
  release(): void;
}

function checkCost(module: string, cost: unknown): { micros: number; purpose: string } {
  checkName(module, "the module");
  const { usd, purpose } = checkRecord(cost, "the cost");
  return { micros: toMicros(usd, "usd"), purpose: checkText(purpose, "purpose", 500) };
}

/** Each module's spend against its daily cap. Days are UTC. */
export function createSpend({ db, now = Date.now }: ServiceOptions) {
  const ledger = createLedger(db, now);

  return {
    /** Records money that is already gone, even past the cap. */
    record(module: string, cost: Cost): void {
      const { micros, purpose } = checkCost(module, cost);
      ledger.add(ledger.account(module, purpose), micros);
    },
    /** `ok` while something is left today. `spentUsd` includes open reservations. */
    check(module: string, capUsd: number): { ok: boolean; spentUsd: number; capUsd: number } {
      const spent = ledger.spentToday(checkName(module, "the module"));
      return { ok: spent < toMicros(capUsd, "the cap"), spentUsd: toUsd(spent), capUsd };
    },
    /**
     * Sets aside the most that a call may cost, on disk, before the call is made.
     *
     * @throws `capped` when that would pass the cap.
     */
    reserve(module: string, cost: Cost, capUsd: number): Reservation {
      const { micros, purpose } = checkCost(module, cost);
      const left = Math.max(toMicros(capUsd, "the cap") - ledger.spentToday(module), 0);
      if (left === 0 || micros > left) {
        throw new VyreError(
          "capped",
          `${module} has $${toUsd(left)} left of its daily cap of $${capUsd}, and this may cost $${toUsd(micros)}. ` +
            "A call under way counts at the most that it may cost, and the cap starts again at midnight UTC",
        );
      }
      const account = ledger.account(module, purpose);
      ledger.add(account, micros, micros);

      let isOpen = true;
      const settle = (usd: number, estimated = false): void => {
        if (!isOpen) return;
        const real = toMicros(usd, "usd");
        ledger.add(account, real - micros, (estimated ? real : 0) - micros);
        isOpen = false;
      };
      return { settle, release: () => settle(0) };
    },
    /** The days with any spend, oldest first. `days` is 30 by default, today included. */
    history: ({ module, days = 30 }: { module?: string; days?: number } = {}): SpendDay[] =>
      ledger.history(Math.min(checkWhole(days, "days"), KEPT_DAYS), optionalName(module, "module")),
  };
}
