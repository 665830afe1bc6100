import { asksCovering, spendAsk } from "./asks/asks.js";
import { argumentsOf } from "./asks/terms.js";
import type { Call, Cover } from "./asks/types.js";
import type { Ledger } from "./ledger.js";

/** What would let a call through, and how to spend it. What lapses soonest is used first. */
export function findCover(ledger: Ledger, call: Call): { cover: Cover; spend(): void } | undefined {
  const args = argumentsOf(call.input);
  if (!args) return undefined;
  const asks = asksCovering(ledger, call, args);
  const ask = asks.find(({ standing }) => !standing) ?? asks[0];
  return ask && { cover: { by: ask.standing ? "standing" : "ask", id: ask.id }, spend: () => spendAsk(ledger, ask) };
}
