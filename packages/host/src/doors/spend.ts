import { type AskAnswer, toFailure, VyreError } from "@vyre/contract";
import type { Reservation } from "@vyre/services";
import { defineDoor, TEXT, undeclared, type Visit } from "./door.js";

const PURPOSE = { type: "string", minLength: 1 } as const;
const NO_MODEL = "no model is set, so ctx.ask has nobody to ask. The person sets one with: vyre model set";

function capOf({ source }: Visit, member: string): number {
  const cap = source.manifest.needs?.spend?.dailyUsd;
  if (cap === undefined) throw undeclared(member, "dailyUsd", "needs.spend");
  return cap;
}

export const ask = defineDoor({
  args: {
    type: "object",
    required: ["prompt", "opts"],
    properties: {
      prompt: TEXT,
      opts: {
        type: "object",
        required: ["purpose"],
        properties: { purpose: PURPOSE, maxUsd: { type: "number", minimum: 0 } },
      },
    },
  },
  admit(visit, { prompt, opts: { purpose, maxUsd } }) {
    const capUsd = capOf(visit, "ask");
    const { edges, services } = visit.core;
    const module = visit.source.manifest.name;

    return async (): Promise<AskAnswer> => {
      let reservation: Reservation | undefined;
      let usd = 0;
      let isBoundByCap = false;
      try {
        const model = edges.model?.();
        if (!model) throw new VyreError("no_model", NO_MODEL);
        // With no `maxUsd`, what is left of the cap bounds the call, so a small cap still buys a short answer.
        usd =
          maxUsd ?? Math.min(model.quote(prompt), Math.max(0, capUsd - services.spend.check(module, capUsd).spentUsd));
        reservation = services.spend.reserve(module, { usd, purpose }, capUsd);
        isBoundByCap = maxUsd === undefined && usd < model.quote(prompt);
        const answer = await model.ask(prompt, { maxUsd: usd, purpose });
        reservation.settle(answer.usd, answer.estimated);
        return { text: answer.text, usd: answer.usd };
      } catch (thrown) {
        const error = toFailure(thrown);
        const isUnknown = error.code === "outcome_unknown";
        const { usd: cost = isUnknown ? usd : 0, estimated = isUnknown } = Object(thrown);
        if (cost > 0) reservation?.settle(cost, estimated);
        else reservation?.release();
        if (isBoundByCap && (error.code === "capped" || error.code === "cut_off"))
          error.message += `. The limit here was what is left of the daily cap of $${capUsd}, which maxUsd cannot raise`;
        return { error };
      }
    };
  },
});

export const record = defineDoor({
  writes: true,
  args: {
    type: "object",
    required: ["usd", "purpose"],
    properties: { usd: { type: "number", minimum: 0 }, purpose: PURPOSE },
  },
  admit(visit, { usd, purpose }) {
    capOf(visit, "spend.record");
    return () => visit.core.services.spend.record(visit.source.manifest.name, { usd, purpose });
  },
});

export const check = defineDoor({
  args: { type: "object" },
  admit(visit) {
    const capUsd = capOf(visit, "spend.check");
    return () => visit.core.services.spend.check(visit.source.manifest.name, capUsd);
  },
});
