import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Database, VyreError } from "@vyre/contract";
import type { Http } from "../http/server.js";
import { createSignIn, type SignIn } from "./sign-in.js";

/** The web page's side of the daemon. Its routes are in `routes.ts`, which loads only with the port. */
export interface Deck {
  /** The folder of the built page, when the program that started the daemon ships one. */
  dir: string | undefined;
  signIn: SignIn;
  /** The page's origin while the port is open. It says `localhost` because a passkey cannot belong to an address. */
  origin(): string;
  /** A link that signs one browser in, once, and then shows the page at `to`, such as `["hold", "hold-1"]`. */
  link(to?: string[]): Promise<string>;
}

export function createDeck(options: { db: Database; now(): number; http: Http; dir?: string }): Deck {
  const { db, now, http, dir } = options;
  const signIn = createSignIn(db, now);
  const origin = (): string => (http.origin() ?? "").replace("127.0.0.1", "localhost");
  return {
    dir,
    signIn,
    origin,
    async link(to = []) {
      if (!dir || !existsSync(join(dir, "index.html"))) {
        throw new VyreError(
          "no_deck",
          "this daemon was started without the Deck's files. Run vyre down, then vyre deck",
        );
      }
      await http.publish();
      // In the fragment, the key is in no request, and a program that previews links cannot spend it.
      return `${origin()}/#/${["enter", signIn.issue(), ...to].map(encodeURIComponent).join("/")}`;
    },
  };
}
