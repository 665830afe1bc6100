import { readFileSync } from "node:fs";
import { FEATURES } from "@vyre/contract";

const contractSource = (name: string): string =>
  readFileSync(new URL(`../../contract/src/${name}.ts`, import.meta.url), "utf8");

/** The contract's types in one file that imports nothing. */
export function typesInOneFile(): string {
  const parts = ["context", "tools", "doors", "answers", "database", "manifest", "from-schema"].map((name) =>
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

/** The members of an interface, which the formatter keeps on one line each. */
function membersOf(source: string, name: string): Member[] {
  const [, body = ""] = new RegExp(`^export interface ${name}\\b.*\\{\\n([^]*?)^\\}`, "m").exec(source) ?? [];
  return [...body.matchAll(/^ {2}(?:\/\*\*([\s\S]*?)\*\/\n {2})?(?:readonly )?((\w+).*);$/gm)].map(
    ([, doc = "", signature = "", member = ""]) => ({
      name: member,
      signature,
      doc: doc.replace(/\n\s*\*?/g, "").trim(),
    }),
  );
}

/** Every member of `ctx`, with its signature and its doc comment, as a Markdown table. */
export function ctxTable(): string {
  const source = typesInOneFile();
  const row = (path: string, { signature, doc }: Member): string =>
    `| \`${path}${signature.replaceAll("|", "\\|").replaceAll("readonly ", "")}\` | ${doc.replace("@deprecated", "Deprecated.")} |`;
  const isPublic = ({ doc }: Member): boolean => !doc.includes("@internal");
  const rows = membersOf(source, "ModuleContext")
    .filter(isPublic)
    .flatMap((member) => {
      const inner = membersOf(source, /^\w+: (\w+)$/.exec(member.signature)?.[1] ?? "none").filter(isPublic);
      if (inner.length === 0) return row("ctx.", member);
      return inner.map((part) => row(`ctx.${member.name}.`, { ...part, doc: part.doc || member.doc }));
    });
  return ["| Member | Does |", "|---|---|", ...rows].join("\n");
}
