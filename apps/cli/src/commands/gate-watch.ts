import type { HoldView } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { command } from "../frame/command.js";
import { reportFailure } from "../frame/failure.js";
import { print, request, session } from "../frame/session.js";
import { type Keys, openKeys } from "../terminal/keys.js";
import { answerLines } from "./gate-several.js";

/** Each hold once, oldest first, whole and as it stands when its turn comes. */
async function* arrivals(): AsyncIterable<HoldView> {
  const seen = new Set<string>();
  for await (const { topic } of (await session.daemon()).follow("changes", {})) {
    if (topic !== "ready" && topic !== "gate") continue;
    for (const { id } of (await request("gate.list", { limit: 1000 })).holds.toReversed()) {
      if (seen.has(id)) continue;
      seen.add(id);
      const { hold } = await request("gate.show", { id });
      if (hold.state === "held") yield hold;
    }
    if (topic === "ready" && seen.size === 0) session.note("Nothing waits for you. A card appears here when it comes.");
  }
}

async function decide(id: string, keys: Keys): Promise<void> {
  const key = await keys.next(["a", "r", "s"], () => session.note(`${id}: a approves, r rejects, s skips, q quits`));
  if (key === "a") {
    session.say(answerLines({ id, ...(await request("gate.approve", { id }, `Running ${id}`)) }));
  } else if (key === "r") {
    await request("gate.reject", { id });
    session.say(`Rejected ${id}. Nothing was sent.`);
  } else session.say(`Skipped ${id}. It still waits.`);
}

/** `vyre gate watch`. */
export const watch = command("watch", "show each card as it arrives, and decide it with a key", {
  details: "With no terminal, or with --json, it only prints them.",
  example: "vyre gate watch",
  shape: "each {hold}",
}).action(async () => {
  const keys = session.canAsk && !session.json ? openKeys(() => process.exit(0)) : undefined;
  try {
    for await (const hold of arrivals()) {
      print({ json: { hold }, text: ["", holdCard(session, hold)] });
      if (keys) await decide(hold.id, keys).catch((failure) => reportFailure(session, failure));
    }
  } finally {
    keys?.close();
  }
});
