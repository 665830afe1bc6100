import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type ModuleExportName, parseSync, type Statement } from "oxc-parser";
import type { Package } from "../scripts/workspace.js";

/** One name's declaration in a `.d.ts` file, with its overloads. */
interface Declared {
  name: string;
  /** Without comments, so that rewording one changes no snapshot. */
  text: string;
  documented: boolean;
  /** Whether it is gone at run time. */
  isType: boolean;
  /** The declarations that its types name. */
  uses(): Declared[];
}

/** What a name in a file stands for: a declaration there, or a name (`*` for all) from another module. */
type Binding = Declared | { source: string; imported: string; isType?: boolean };

/** What may lie between a doc comment and its declaration. */
const BLANK = /^(\s|\/\/.*\n)*$/;

const nameOf = (node: ModuleExportName) => (node.type === "Literal" ? node.value : node.name);

function namesDeclaredBy(node: Statement): string[] {
  if (node.type === "ExportNamedDeclaration") return node.declaration ? namesDeclaredBy(node.declaration) : [];
  if (node.type === "ExportDefaultDeclaration") return ["default"];
  const ids =
    node.type === "VariableDeclaration" ? node.declarations.map(({ id }) => id) : "id" in node ? [node.id] : [];
  return ids.flatMap((id) => (id?.type === "Identifier" ? [id.name] : []));
}

/** Each `A`, `Door.A` and `import("./a.js").A` in a declaration that is not the name of a member or a parameter. */
const REFERENCE = /(?:import\("([^"]+)"\)\.)?(?<![\w$"'])([A-Za-z_$][\w$]*)(?:\.(\w+))?(?![\w$]|\??[:(])/g;

const files = new Map<string, { local: Map<string, Binding>; exported: Map<string, Binding> }>();

function read(file: string) {
  const known = files.get(file);
  if (known) return known;
  const [local, exported] = [new Map<string, Binding>(), new Map<string, Binding>()];
  files.set(file, { local, exported });
  const text = readFileSync(file, "utf8");
  const { program, comments } = parseSync(file, text);

  function declare(name: string, { start, end }: Statement): Declared {
    const inside = comments.filter((comment) => comment.start > start && comment.end < end);
    const bare = inside.reduceRight((all, at) => all.slice(0, at.start) + all.slice(at.end), text.slice(0, end));
    const own = bare
      .slice(start)
      .replace(/\n\s*(?=\n)/g, "")
      .replace(/^(export )?(declare )?/, "");
    const earlier = local.get(name) as Declared | undefined;
    const whole = earlier ? `${earlier.text}\n${own}` : own;
    const hasDoc = comments.some(
      (at) => at.value[0] === "*" && at.end <= start && BLANK.test(text.slice(at.end, start)),
    );
    const uses = () =>
      [...whole.matchAll(REFERENCE)].flatMap(([, source, word = "", member = ""]) => {
        const binding = source ? { source, imported: word } : local.get(word);
        const isNamespace = binding && "imported" in binding && binding.imported === "*";
        return follow(isNamespace ? { ...binding, imported: member } : binding, file) ?? [];
      });
    return {
      name,
      text: whole,
      isType: /^(interface|type) /.test(whole),
      documented: earlier?.documented || hasDoc,
      uses,
    };
  }

  for (const node of program.body) {
    for (const name of namesDeclaredBy(node)) {
      local.set(name, declare(name, node));
      if (node.type.startsWith("Export")) exported.set(name, local.get(name) as Binding);
    }
    if (node.type === "ImportDeclaration") {
      for (const one of node.specifiers) {
        const imported = one.type === "ImportSpecifier" ? nameOf(one.imported) : "*";
        local.set(one.local.name, { source: node.source.value, imported });
      }
    } else if (node.type === "ExportAllDeclaration") {
      const source = node.source.value;
      const prefix = node.exported ? `${nameOf(node.exported)}.` : "";
      const names = source.startsWith(".") ? read(pathOf(source, file)).exported.keys() : [`* of ${source}`];
      for (const name of names)
        exported.set(prefix + name, { source, imported: name, isType: node.exportKind === "type" });
    } else if (node.type === "ExportNamedDeclaration") {
      for (const one of node.specifiers) {
        const imported = nameOf(one.local);
        const isType = [node.exportKind, one.exportKind].includes("type");
        const binding = node.source ? { source: node.source.value, imported, isType } : local.get(imported);
        if (binding) exported.set(nameOf(one.exported), binding);
      }
    }
  }
  return { local, exported };
}

const pathOf = (source: string, importer: string) => resolve(dirname(importer), source.replace(/\.js$/, ".d.ts"));

/** Another package's names are pinned in its own snapshot, so here they are only named. */
function follow(binding: Binding | undefined, file: string): Declared | undefined {
  if (!binding || !("source" in binding)) return binding;
  const { source, imported, isType = false } = binding;
  if (!source.startsWith("."))
    return { name: imported, text: `${imported} from ${source}`, documented: true, isType, uses: () => [] };
  const target = pathOf(source, file);
  const found = follow(read(target).exported.get(imported), target);
  return found && { ...found, isType: isType || found.isType };
}

/** What a declaration file exports, by name. */
export const exportsOf = (file: string): Declared[] =>
  [...read(file).exported]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, binding]) => {
      const found = follow(binding, file);
      if (!found) throw new Error(`${file} exports ${name}, which is declared nowhere`);
      return { ...found, name, text: found.name === name ? found.text : `${name} is ${found.text}` };
    });

/** Each path that a built package can be imported by, with its exports. */
export const entriesOf = ({ name, dir, exports = {} }: Package): Record<string, Declared[]> =>
  Object.fromEntries(
    Object.entries(exports).map(([subpath, target]) => [
      name + subpath.slice(1),
      typeof target === "string" ? [] : exportsOf(join(dir, target.types)),
    ]),
  );

/** The entries with each export's type, then every type that those lead to. Nothing is written out twice. */
export function surfaceText(entries: Record<string, Declared[]>): string {
  const seen = new Map<string, Declared>();
  const blocks = Object.entries(entries).map(([path, exports]) => {
    const lines = exports.map((one) =>
      seen.has(one.text) ? `${one.name}, as above` : seen.set(one.text, one) && one.text,
    );
    return [`// ${path}`, ...lines].join("\n");
  });
  const exported = seen.size;
  for (const one of seen.values()) for (const used of one.uses()) seen.set(used.text, used);
  const reached = [...seen.keys()].slice(exported).sort();
  if (reached.length > 0) blocks.push(["// Not exported, but part of the types above", ...reached].join("\n"));
  return `${blocks.join("\n\n")}\n`;
}
