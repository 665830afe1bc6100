const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const ARTICLES = set("a an the my our");

export const PREPOSITIONS = set("about as at between by for from in into of on onto through to via with");

/** Verbs after which "to 60" names the new value. After "increase" it would not name the argument. */
export const SETTING = set("set change update preheat heat");

/** Verbs that ask only to look. A module cannot turn one into an outward act by how it words its summary. */
export const LOOKING = set(
  "show list get check find read tell view see search look fetch open explain describe summarise summarize",
);

/** The last word of a key whose value is free text, which runs to the end of the sentence. */
export const TEXT_KEYS = set("body text message comment note subject title");

/**
 * Words of negation, condition, time and hearsay. Elsewhere any unknown word fails the match; this list keeps an
 * agent from hiding one inside an argument's value.
 */
export const DOUBT = set(`
  no not never none nothing nobody neither nor without except but instead cancel stop dont cant cannot wont kidding or
  if unless when whenever once until till after before provided providing assuming suppose while whether depending
  pending soon long case only maybe perhaps might should would could
  later tomorrow tonight yesterday ago earlier already next last every each
  monday tuesday wednesday thursday friday saturday sunday
  said says wrote writes told asked was were did had`);

const VERBS = [set("set change update"), set("delete remove clear erase"), set("move transfer"), set("create add")];

const UNITS = [
  "kg kgs kilo kilos kilogram kilograms",
  "g gram grams",
  "lb lbs",
  "l litre litres liter liters",
  "usd $ dollar dollars",
  "eur € euro euros",
  "gbp £",
  "celsius °c",
  "fahrenheit °f",
  "percent %",
  "seconds second secs",
  "minutes minute mins",
  "hours hour",
  "days day",
].map(set);

const same = (groups: ReadonlySet<string>[], a: string, b: string | undefined): boolean =>
  a === b || (b !== undefined && groups.some((group) => group.has(a) && group.has(b)));

export const sameVerb = (verb: string, word?: string): boolean => same(VERBS, verb, word);
export const sameUnit = (unit: string, word?: string): boolean => same(UNITS, unit, word);
export const isUnit = (word: string): boolean => UNITS.some((unit) => unit.has(word));

const SMALL = [
  ...set(`zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`),
];
const TENS = [...set("twenty thirty forty fifty sixty seventy eighty ninety")];

/** The number that one word spells. `1,000` and `1.000` spell none: countries read them differently. */
export function numberIn(word: string): number | undefined {
  if (/^-?(0|[1-9]\d{0,12})(\.\d{1,2})?$/.test(word)) return Number(word);
  if (SMALL.includes(word)) return SMALL.indexOf(word);
  const [tens = "", ones, extra] = word.split("-");
  const last = ones === undefined ? 0 : SMALL.indexOf(ones);
  if (!TENS.includes(tens) || extra !== undefined || (ones !== undefined && (last < 1 || last > 9))) return undefined;
  return (TENS.indexOf(tens) + 2) * 10 + last;
}
