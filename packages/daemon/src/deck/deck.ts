import { existsSync } from "node:fs";
import { join } from "node:path";
import { VyreError } from "@vyre/contract";
import type { Sessions } from "@vyre/home/serve";
import type { Port } from "../http/server.js";

/** Where the web page is. */
export interface Deck {
  /** The folder of the built page, when the program that started the daemon ships one. */
  dir: string | undefined;
  /** The page's origin while the port is open. It says `localhost` because a passkey cannot belong to an address. */
  origin(): string;
  /** A link that signs one browser in, once, and then shows the page at `to`, such as `["hold", "hold-1"]`. */
  link(to?: string[]): Promise<string>;
  /** The address of a page. It signs nobody in, so anyone may be given it. */
  address(to: string[]): Promise<string>;
}

/** The page in `dir`, on `port`. */
export function createDeck(dir: string | undefined, port: Port, sessions: Sessions): Deck {
  const origin = (): string => (port.origin() ?? "").replace("127.0.0.1", "localhost");
  async function address(to: string[]): Promise<string> {
    if (!dir || !existsSync(join(dir, "index.html"))) {
      throw new VyreError("no_deck", "this daemon was started without the Deck's files");
    }
    await port.publish();
    return `${origin()}/#/${to.map(encodeURIComponent).join("/")}`;
  }
  async function link(to: string[] = []): Promise<string> {
    // In the fragment, the key is in no request, and a program that previews links cannot spend it.
    return (await address([])) + ["enter", sessions.issue(), ...to].map(encodeURIComponent).join("/");
  }
  return { dir, origin, address, link };
}
