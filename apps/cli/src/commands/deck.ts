import { command, type Output } from "../frame/command.js";
import { toggle } from "../frame/params.js";
import type { Session } from "../frame/session.js";

export const noOpen = toggle("only print the link");

/** Makes a link to a page of the Deck, and opens it if a person is at the terminal. */
export async function showDeck(session: Session, to: string[], open: boolean): Promise<Output> {
  const json = await session.request("deck.link", { to });
  const isOpened = open && session.canAsk && (await (await import("../terminal/browser.js")).openInBrowser(json.url));
  const lead = isOpened ? "Opening your browser. If nothing appears, open this link" : "Open this link";
  session.note(!session.json && `${lead} on this machine. It works once, for ten minutes.`);
  return { json, text: json.url };
}

export const commands = [
  command({
    name: "deck",
    summary: "see and decide everything in a browser",
    params: { noOpen },
    example: "vyre deck --no-open",
    shape: "{url}",
    run: ({ noOpen }, session) => showDeck(session, [], !noOpen),
  }),
];
