import { isRecord, type Json, type JsonSchema } from "@vyre/contract";
import { type Phrasing, phrasings } from "./phrasings.js";
import { isAccountedFor, parseSentence, type Token } from "./sentence.js";
import { claimPhrase, toolWords } from "./tool-words.js";
import { ARTICLES, LOOKING, sameVerb } from "./vocabulary.js";

/** A call, as far as words can ask for it. */
export interface SpokenCall {
  tool: string;
  summary?: string;
  schema?: JsonSchema;
  outward: boolean;
  input: Record<string, Json>;
}

const JOINS = ["with", "and", ","];

/** An argument that the tool would ignore must not account for words: `{ at: "noon" }` would still order now. */
const declares = ({ properties }: JsonSchema, name: string): boolean =>
  isRecord(properties) && Object.hasOwn(properties, name);

/** Marks a phrasing's tokens if it stands at `start`, with the "and" or "with the" that leads up to it. */
function claimAt(tokens: Token[], start: number, { slots, last }: Phrasing): boolean {
  const roles: Token["role"][] = [];
  for (const slot of slots) {
    const token = tokens[start + roles.length];
    if (token && token.role === undefined && slot.fits(token)) roles.push(slot.role);
    else if (!slot.optional) return false;
  }
  if (last && start + roles.length < tokens.length) return false;
  for (const [offset, token] of tokens.slice(start, start + roles.length).entries()) token.role = roles[offset];

  const lead = tokens.slice(0, start).filter(({ word }) => !ARTICLES.has(word));
  for (const join of JOINS) {
    const token = lead.at(-1);
    if (token?.word !== join || token.role !== undefined) continue;
    token.role = "link";
    lead.pop();
  }
  return true;
}

/**
 * Whether the words ask for exactly this call. They must be a command that opens with the tool's verb, names its
 * object and gives each value next to its key, with no word left over. That last rule is what refuses a negation,
 * a condition or a dropped argument: none has to be recognised.
 */
export function matches(words: string, call: SpokenCall): boolean {
  const sentence = parseSentence(words);
  const tool = toolWords(call.tool, call.summary);
  if (!sentence || !tool || !sameVerb(tool.verb, sentence.verb)) return false;
  if (call.outward && LOOKING.has(tool.verb)) return false;

  const { tokens } = sentence;
  for (const [name, value] of Object.entries(call.input)) {
    if (call.schema && !declares(call.schema, name)) return false;
    const ways = phrasings(name, value, tool, sentence);
    if (!ways.some((way) => tokens.some((_, start) => claimAt(tokens, start, way)))) return false;
  }
  if (!claimPhrase(sentence, tool.object)) return false;
  for (const phrase of tool.optional) claimPhrase(sentence, phrase);
  return isAccountedFor(sentence);
}
