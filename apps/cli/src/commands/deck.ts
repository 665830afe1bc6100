import { Option } from "@commander-js/extra-typings";
import { command } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";

/** The flag of each command that opens the Deck. */
export const noOpen = new Option("--no-open", "only print the link");

/** Makes a link to a page of the Deck, and opens it if a person is at the terminal. */
export async function showDeck(to: string[], open: boolean): Promise<void> {
  const json = await request("deck.link", { to });
  const isOpened = open && session.canAsk && (await (await import("../terminal/browser.js")).openInBrowser(json.url));
  const lead = isOpened ? "Opening your browser. If nothing appears, open this link" : "Open this link";
  session.note(!session.json && `${lead} on this machine. It works once, for ten minutes.`);
  print({ json, text: json.url });
}

/** `vyre deck`. */
export const deck = command("deck", "see and decide everything in a browser", {
  example: "vyre deck --no-open",
  shape: "{url}",
})
  .addOption(noOpen)
  .action(async ({ open }) => showDeck([], open));

/** `vyre demo`. */
export const demo = command("demo", "watch an agent use a module, and approve its one payment", {
  details: "It runs in a temporary home, against a supplier on loopback, and leaves nothing behind.",
  example: "vyre demo",
  shape: "{wall, hold, requests, result}",
})
  .option("-y, --yes", "approve without asking")
  .action(async ({ yes = false }) => print(await (await import("../demo/story.js")).runDemo(session, yes)));
