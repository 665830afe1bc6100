import { createFlow } from "./flow/flow.js";
import { findStart, followCtx } from "./flow/follow.js";
import { type DoorCall, doorCall, type Import, loadedBy } from "./flow/uses.js";
import { type Flow, type FunctionNode, stringOf } from "./flow/value.js";
import type { Folder } from "./program/folder.js";
import { openProgram, type Program } from "./program/program.js";
import type { SourceFile } from "./program/source-file.js";

/** What reading a module's code has shown. */
export interface Analysis {
  program: Program;
  flow: Flow;
  entry?: SourceFile;
  start?: FunctionNode | "absent";
  imports: Import[];
  doors: DoorCall[];
}

/** Every import of some files. Each file that one leads to joins `program.files`, so that list is read to its end. */
export function importsOf(program: Program, flow: Flow, files: SourceFile[]): Import[] {
  const imports: Import[] = [];
  for (const file of files) {
    for (const candidate of file.nodes) {
      const [node, loader] = loadedBy(flow, candidate) ?? [];
      if (!node || !loader) continue;
      const specifier = stringOf(flow.evaluate(node));
      const target = specifier === undefined ? undefined : program.resolve(specifier, file.path, loader);
      if (target?.kind === "file") program.load(target.path);
      imports.push({ node, specifier, target });
    }
  }
  return imports;
}

/** Reads everything that the entry reaches, and follows `ctx` through it. */
export function analyse(folder: Folder, main: string | undefined, name: string | undefined): Analysis {
  const program = openProgram(folder, main);
  const flow = createFlow(program, name);
  const entry = main === undefined ? undefined : program.load(main);
  const imports = importsOf(program, flow, program.files);
  const start = entry && findStart(flow, entry);
  if (typeof start === "object") followCtx(flow, start, program.files);
  const doors = program.files.flatMap(({ nodes }) => nodes.flatMap((node) => doorCall(flow, node) ?? []));
  return { program, flow, entry, start, imports, doors };
}
