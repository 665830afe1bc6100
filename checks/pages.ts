import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { parseSync } from "oxc-parser";
import { ROOT } from "../scripts/workspace.js";
import { filesIn } from "./files.js";

/** A fenced block. `info` is what follows the opening fence, such as `js fragment`. */
export interface Block {
  info: string;
  code: string;
  line: number;
}

const tokensOf = (file: string) => new MarkdownIt().parse(readFileSync(file, "utf8"), {});

/** Every Markdown page, as a path from the root. */
export const pages = () => filesIn(ROOT, /(?<!CHANGELOG)\.md$/).map((file) => relative(ROOT, file));

export function blocksOf(page: string): Block[] {
  return tokensOf(resolve(ROOT, page))
    .filter(({ type }) => type === "fence")
    .map(({ info, content, map }) => ({ info: info.trim(), code: content, line: (map?.[0] ?? 0) + 1 }));
}

function anchorsOf(file: string): string[] {
  const slugger = new Slugger();
  return tokensOf(file)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join("")));
}

/** The links to a file or heading that is not there. Links to other sites are not followed. */
export function brokenLinks(page: string): string[] {
  const file = resolve(ROOT, page);
  return tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .map((token) => String(token.attrGet("href") ?? token.attrGet("src") ?? ""))
    .filter((link) => {
      if (link === "" || URL.canParse(link)) return false;
      const [path, anchor] = decodeURIComponent(link).split("#");
      const target = path ? resolve(dirname(file), path) : file;
      if (!existsSync(target)) return true;
      return anchor !== undefined && target.endsWith(".md") && !anchorsOf(target).includes(anchor);
    });
}

function jsonProblem(code: string): string | undefined {
  try {
    // A block may show one member of an object.
    JSON.parse(/^\s*"[^"]*":/.test(code) ? `{${code}}` : code);
    return undefined;
  } catch (error) {
    return String(error);
  }
}

/** The JavaScript, TypeScript and JSON blocks that do not parse. */
export function brokenBlocks(page: string): string[] {
  return blocksOf(page).flatMap(({ info, code, line }) => {
    const language = /^([jt]sx?|json)\b/.exec(info)?.[1];
    if (!language) return [];
    const problem =
      language === "json"
        ? jsonProblem(code)
        : parseSync(`block.${language}`, code, { sourceType: "module" }).errors[0]?.message;
    return problem ? [`line ${line}: ${problem}`] : [];
  });
}
