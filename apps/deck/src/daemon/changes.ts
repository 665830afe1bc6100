import type { Item } from "@vyre/daemon/client";
import { cell } from "../ui/cell.js";
import { link, post } from "./request.js";

export type Change = Item<"changes">;

const RETRY_MS = 1_000;

/** The latest word from the daemon on what to read again. */
export const changes = cell<Change>({ topic: "ready" });

/** Whether this is the one tab that listens even while hidden, and raises the notifications. */
export const leads = cell(false);

async function listen(signal: AbortSignal): Promise<void> {
  const { body } = await post("changes", {}, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop() ?? "";
    link.set("live");
    for (const event of events) changes.set(JSON.parse(event.replace(/^data: /, "")));
  }
}

/** Follows the daemon until the session ends, finding it again whenever it comes back. */
export async function follow(): Promise<void> {
  // A browser allows six connections to one origin. If every forgotten tab kept a stream, none could make a request.
  const isWanted = (): boolean => link.get() !== "signed-out" && (leads.get() || !document.hidden);
  let stream = new AbortController();
  const review = (): void => void (isWanted() || stream.abort());
  document.addEventListener("visibilitychange", review);
  link.watch(review);
  const turn = new AbortController();
  const ended = new Promise((resolve) => turn.signal.addEventListener("abort", resolve));
  const lead = (): Promise<unknown> => {
    leads.set(true);
    return ended;
  };
  navigator.locks.request("vyre.lead", { signal: turn.signal }, lead).catch(() => {});

  while (link.get() !== "signed-out") {
    stream = new AbortController();
    if (isWanted()) await listen(stream.signal).catch(() => {});
    if (isWanted() && !stream.signal.aborted) link.set("gone");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  turn.abort();
}
