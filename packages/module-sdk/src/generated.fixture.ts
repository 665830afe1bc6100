import { readFileSync } from "node:fs";
import { FEATURES } from "@vyre/contract";

const contractSource = (name: string): string =>
  readFileSync(new URL(`../../contract/src/${name}.ts`, import.meta.url), "utf8");

/** The contract's types in one file that imports nothing. */
export function typesInOneFile(): string {
  const parts = ["context", "tools", "doors", "answers", "database", "manifest", "sends", "from-schema"].map((name) =>
    contractSource(name)
      .replace(/^import [^;]*;\n/gm, "")
      .replace(/\bDoor\.(?=[A-Z])/g, "")
      .trim(),
  );
  const features = `/** A name that \`ctx.api.has\` knows. */\nexport type Feature =${FEATURES.map((name) => `\n  | "${name}"`).join("")};`;
  return `${["// The types of Vyre's module contract 1. Generated from @vyre/contract: do not edit.", ...parts, features].join("\n\n")}\n`;
}

interface Member {
  name: string;
  signature: string;
  doc: string;
}

/** The members of an interface. Each starts two spaces in, and ends at the first semicolon that ends such a line. */
function membersOf(source: string, name: string): Member[] {
  const [, body = ""] = new RegExp(`^export interface ${name}\\b.*\\{\\n([^]*?)^\\}`, "m").exec(source) ?? [];
  const members = body.matchAll(
    /^ {2}(?:\/\*\*([\s\S]*?)\*\/\n {2})?(?:readonly )?((\w+)(?:.*\n {3,})*.*(?:\n {2}[)}>].*(?:\n {3,}.*)*)*);$/gm,
  );
  return [...members].map(([, doc = "", signature = "", member = ""]) => ({
    name: member,
    signature: signature.replace(/\n\s*/g, " ").replace(/\( (.*), \)/, "($1)"),
    doc: doc.replace(/\n\s*\*?/g, "").trim(),
  }));
}

/** Every member of `ctx`, with its signature and its doc comment, as a Markdown list. */
export function ctxReference(): string {
  const source = typesInOneFile();
  const row = (path: string, { name, signature, doc }: Member): string => {
    if (doc === "") throw new Error(`${path}${name} needs a doc comment of its own in @vyre/contract`);
    return `- \`${path}${signature.replaceAll("readonly ", "")}\`\\\n  ${doc.replace("@deprecated", "Deprecated.")}`;
  };
  const isPublic = ({ doc }: Member): boolean => !doc.includes("@internal");
  const rows = membersOf(source, "ModuleContext")
    .filter(isPublic)
    .flatMap((member) => {
      const inner = membersOf(source, /^\w+: (\w+)$/.exec(member.signature)?.[1] ?? "none").filter(isPublic);
      if (inner.length === 0) return row("ctx.", member);
      return inner.map((part) => row(`ctx.${member.name}.`, part));
    });
  return rows.join("\n");
}
