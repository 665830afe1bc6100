import type { JsonSchema } from "@vyre/contract";

const MAX_SUMMARY = 100;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  copy: "\u00a9",
};

/** Vyre refuses an em dash or a section sign in what a module shows. */
export const plainMarks = (text: string): string => text.replaceAll("\u2014", "-").replace(/\u00a7 ?/g, "section ");

/** Rewords a schema's prose only. Its enums and defaults are data that the tool compares. */
export function plainSchema(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    (key === "description" || key === "title") && typeof value === "string" ? plainMarks(value) : value,
  );
}

/** A credit as text. A link keeps its address, which some licences require. */
export function withoutHtml(html: string): string {
  return html
    .replace(/<a\s[^<>]*?href=["']([^"'<>]*)["'][^<>]*>([^<]*)<\/a>/gi, "$2 ($1)")
    .replace(/<\/?[a-z][a-z0-9]*(?:\s[^<>]*)?\/?>/gi, "")
    .replace(/&(\w+);/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCodePoint(Number(code)))
    .replace(/\s+/g, " ")
    .trim();
}

/** The first sentence of a description, as one lowercase line for the install card. */
export function summaryOf(description: string): string {
  const [sentence = ""] = description.split(/\.(?:\s+(?=\p{Lu})|\s*$)|\n/u);
  const line = (sentence.trim() || description).replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
  return line.length > MAX_SUMMARY ? `${line.slice(0, MAX_SUMMARY).replace(/\s+\S*$/, "")}...` : line;
}
