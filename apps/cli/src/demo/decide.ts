import type { HoldView } from "@vyre/daemon/client";
import type { Session } from "../frame/session.js";
import { ask } from "../terminal/prompts.js";

/** Resolves once the hold has been decided and has run, or when `signal` aborts. */
async function settled(session: Session, id: string, signal?: AbortSignal): Promise<void> {
  for await (const _ of (await session.daemon()).follow("changes", {}, signal)) {
    const { hold } = await (await session.daemon()).request("gate.show", { id });
    if (hold.state !== "held" && hold.outcome !== "running") return;
  }
}

/** Asks at the prompt and in the Deck at once. Answers the prompt's yes or no, or nothing when the Deck was first. */
async function askBoth(session: Session, id: string): Promise<boolean | undefined> {
  const { url } = await session.request("deck.link", {});
  session.say(["Answer here, or open the Deck to approve, edit or reject it in your browser:", url, ""]);
  const first = new AbortController();
  const inDeck = settled(session, id, first.signal).then(() => undefined);
  try {
    return await Promise.race([inDeck, ask(`Approve ${id}?`, first.signal)]);
  } finally {
    first.abort();
  }
}

/** Has the person decide a hold whose card is on the screen, or decides for them when they cannot be asked. */
export async function decide(session: Session, { id }: HoldView, yes: boolean): Promise<"here" | "deck"> {
  const canAsk = session.canAsk && !session.json && !yes;
  if (!canAsk)
    session.say(`${yes ? "You passed --yes" : "There is no terminal to ask on"}, so the demo approves it for you.`);
  const approves = !canAsk || (await askBoth(session, id));
  if (approves === undefined) return "deck";
  if (approves) await session.request("gate.approve", { id }, `Running ${id}`);
  else await session.request("gate.reject", { id, reason: "the person said no" });
  return "here";
}

/** The Deck goes with the demo's daemon, so someone who opened it gets to look around first. */
export async function linger(session: Session): Promise<void> {
  session.say(["", "The Deck stays up for you to look around. Press Enter to end the demo."]);
  const lines = (await import("node:readline/promises")).createInterface({ input: process.stdin });
  await lines[Symbol.asyncIterator]().next();
  lines.close();
}
