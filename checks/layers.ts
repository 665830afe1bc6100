import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import type { Package } from "../scripts/workspace.js";
import { filesIn } from "./files.js";

/** A package may import only those after it. */
const LAYERS = [
  "cli",
  "deck",
  "daemon",
  "home",
  "model",
  "backup",
  "webhooks",
  "schedules",
  "mcp",
  "mcp-config",
  "tool-registry-vyre",
  "tablette-vyre",
  "module-sdk",
  "testing",
  "installer",
  "mcp-driver",
  "host",
  "services",
  "gate",
  "vault",
  "oauth",
  "outbound",
  "lint",
  "manifest",
  "findings",
  "schema",
  "sandbox",
  "intercept",
  "egress",
  "store",
  "tool-registry",
  "tablette",
  "plans",
  "contract",
].map((name) => `@vyre/${name}`);

/** These know nothing of Vyre, so they import none of it. */
const STANDALONE = ["@vyre/tool-registry", "@vyre/tablette"];

function importsOf(file: string): string[] {
  const found: string[] = [];
  const add = ({ source }: { source: object | null }) => {
    if (source && "value" in source && typeof source.value === "string") found.push(source.value);
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  return found;
}

function problem(from: string, specifier: string): string | undefined {
  const to = /^@vyre\/[^/]+/.exec(specifier)?.[0];
  if (!to || to === from) return undefined;
  if (STANDALONE.includes(from)) return `${from} must know nothing of ${to}`;
  return LAYERS.indexOf(to) > LAYERS.indexOf(from) ? undefined : `${to} is not below ${from}`;
}

/** Each dependency or import that points up. Tests are exempt: they wire in the real parts above them. */
export function layerProblems({ name, dir, dependencies, peerDependencies }: Package): string[] {
  if (!LAYERS.includes(name)) return [`${name} has no place in checks/layers.ts`];
  const sources = filesIn(join(dir, "src"), /(?<!\.test|\.fixture)\.tsx?$/);
  const uses = [
    ...Object.keys({ ...dependencies, ...peerDependencies }).map((to) => ({ file: join(dir, "package.json"), to })),
    ...sources.flatMap((file) => importsOf(file).map((to) => ({ file, to }))),
  ];
  return uses.flatMap(({ file, to }) => {
    const leaves = to.startsWith(".") && relative(dir, resolve(dirname(file), to)).startsWith("..");
    const found = leaves ? `${to} is outside the package` : problem(name, to);
    return found ? [`${relative(dir, file)}: ${found}`] : [];
  });
}
