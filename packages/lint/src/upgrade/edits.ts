import type { Place } from "@vyre/findings";

/** One replacement in a file's text. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** One rewrite, or one thing that is left to the author: the latter has no edits. */
export interface Step {
  place: Place;
  says: string;
  edits?: Edit[];
}
