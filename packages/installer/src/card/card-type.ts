import type { Widening } from "@vyre/manifest";

/** One statement on a card. Both parts are safe to print on one line. */
export interface CardLine {
  /** Vyre's words. Only names that the manifest's schema restricts appear in them. */
  text: string;
  /** The module's own words, which nothing has verified. Draw them as a quotation. */
  says?: string;
}

/** Lines under one heading. A card has only the sections that have lines, most weighty first. */
export interface CardSection {
  id: "wall" | "outward" | "keys" | "network" | "files" | "spend" | "tools" | "modules" | "keeps" | "shows" | "runs";
  title: string;
  /** The person should read this one before the rest. */
  warn: boolean;
  lines: CardLine[];
}

/** What a module may do, built from its manifest. It is data, so that a terminal and a page draw the same card. */
export interface InstallCard {
  module: string;
  version: string;
  /** The module's own description. Draw it as a quotation. */
  says: string;
  /** Where it came from, on one line. */
  source: string;
  /** The tree hash of its files. */
  hash: string;
  /** It runs with no kernel wall. The section `wall` says what that means. */
  trusted: boolean;
  sections: CardSection[];
}

/** One way in which a version may do more than the one installed, with the line that tells the person. */
export type Widened = (Widening | { kind: "trusted" | "server"; name: string }) & CardLine;
