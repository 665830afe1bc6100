import { asksCovering, spendAsk } from "./asks/asks.js";
import { argumentsOf } from "./asks/terms.js";
import type { Call, Cover } from "./asks/types.js";
import type { Ledger } from "./ledger.js";
import { spendWords, wordsCovering } from "./said/said.js";

/** What would let a call through, and how to spend it. A standing ask comes last, to save its daily count. */
export function findCover(ledger: Ledger, call: Call): { cover: Cover; spend(): void } | undefined {
  const args = argumentsOf(call.input);
  if (!args) return undefined;
  const asks = asksCovering(ledger, call, args);
  const ask = asks.find(({ standing }) => !standing) ?? asks[0];
  if (call.who === "agent" && (!ask || ask.standing)) {
    const id = wordsCovering(ledger, { ...call, input: args, outward: Boolean(call.outward) });
    if (id) return { cover: { by: "said", id }, spend: () => spendWords(ledger, id) };
  }
  return ask && { cover: { by: ask.standing ? "standing" : "ask", id: ask.id }, spend: () => spendAsk(ledger, ask) };
}
