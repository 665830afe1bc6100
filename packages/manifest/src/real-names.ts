import type { Draft } from "./checks/rule.js";
import { coversHost } from "./names.js";

const RESERVED_HOST = /(^|\.)(example|test|invalid|localhost|example\.(com|net|org))$/;
/** Without `://` or `@` before it, only these endings tell a host from a file or a tool. */
const WELL_KNOWN_ENDING = /\.(com|org|net|edu|gov|io|dev|co\.uk)$/;
const DOTTED_WORD = /(:\/\/|(?<=\w)@|\/)?([a-z0-9][a-z0-9.-]*)(?=(@?))/g;

const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join(" ")} `;

function foreignHost(text: string, { name, needs }: Draft): string | undefined {
  const declared = needs?.network?.flatMap((entry) => entry.replace(/:\d+$/, "")) ?? [];
  for (const [, before, word = "", after] of text.toLowerCase().matchAll(DOTTED_WORD)) {
    if (after || before === "/" || word.length > 253) continue;
    const host = word.replace(/[.-]+$/, "");
    const isHost = before ? /\.[a-z]{2,}$/.test(host) : WELL_KNOWN_ENDING.test(host) && !host.startsWith(`${name}.`);
    if (isHost && !RESERVED_HOST.test(host) && !declared.some((entry) => coversHost(entry, host))) return host;
  }
  return undefined;
}

function privateWord(text: string, { "x-private-words": listed }: Draft): string | undefined {
  if (!listed) return undefined;
  const words = wordsOf(text);
  return listed.filter((word) => wordsOf(word).trim() !== "" && words.includes(wordsOf(word)))[0];
}

/**
 * What in an example or a tip is not of the sample world: the host of a link or an email address that is neither
 * reserved nor declared, or one of the author's `x-private-words`. Names are never guessed at.
 */
export function realName(text: string, manifest: Draft): string | undefined {
  return foreignHost(text, manifest) ?? privateWord(text, manifest);
}
