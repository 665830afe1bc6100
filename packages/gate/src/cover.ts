import { asksFor, spendAsk } from "./asks/asks.js";
import { ruleCovers } from "./asks/rules.js";
import { argumentsOf, within } from "./asks/terms.js";
import type { Ask, Call, Cover, Sending } from "./asks/types.js";
import type { Ledger } from "./ledger.js";
import { spendWords, wordsCovering } from "./said/said.js";

const requestOf = (ask: Ask): string | undefined => (ask.standing ? ask.request : undefined);

/** What would let a call through, and how to spend it. A standing ask comes last, to save its daily count. */
export function findCover(ledger: Ledger, call: Call | Sending): { cover: Cover; spend(): void } | undefined {
  if ("url" in call) {
    const rule = asksFor(ledger, call.module).find((ask) => ruleCovers(requestOf(ask), call));
    return rule && { cover: { by: "rule", id: rule.id }, spend: () => spendAsk(ledger, rule) };
  }
  const args = argumentsOf(call.input);
  if (!args) return undefined;
  const asks = asksFor(ledger, call.tool).filter(
    (ask) =>
      !requestOf(ask) &&
      (ask.agent === undefined || (call.who === "agent" && ask.agent === call.agent)) &&
      within(ask, args),
  );
  const ask = asks.find(({ standing }) => !standing) ?? asks[0];
  if (call.who === "agent" && (!ask || ask.standing)) {
    const id = wordsCovering(ledger, { ...call, input: args, outward: Boolean(call.outward) });
    if (id) return { cover: { by: "said", id }, spend: () => spendWords(ledger, id) };
  }
  return (
    ask && { cover: { by: ask.standing ? "standing" : "ask", id: ask.id }, spend: () => spendAsk(ledger, ask, args) }
  );
}
