import { visible } from "@vyre/contract";

/** A stretch of someone's text. A `mark` spells out characters that would not show. */
export interface Piece {
  text: string;
  mark?: "layout" | "hidden";
}

/** What `visible` spells out, and the fillers and selectors that draw nothing. One selector may style an emoji. */
const UNSEEN = /((?:[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|(?!(?<=\p{Extended_Pictographic})\ufe0f)\p{DI}){1,1000})/u;
const LAYOUT = /^[\n\r\t]+$/;
const MAX_PIECES = 2_000;

function spell(run: string): string {
  return visible(run).replace(/\P{ASCII}/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

/** Splits text so that every character of it can be seen. Nothing is dropped. */
export function pieces(text: string): Piece[] {
  const found = text.split(UNSEEN).map((part, at): Piece => {
    return at % 2 === 0 ? { text: part } : { text: spell(part), mark: LAYOUT.test(part) ? "layout" : "hidden" };
  });
  // An element for each of a million marks would freeze the page, so they are spelled out without one.
  if (found.length > MAX_PIECES) return [{ text: found.map((piece) => piece.text).join("") }];
  return found.filter((piece) => piece.text);
}

/** The same spelling as one string, for places that take no elements: an option, a title, a notification. */
export function plain(text: string): string {
  return pieces(text)
    .map((piece) => piece.text)
    .join("");
}
