import { pathToFileURL } from "node:url";
import type { Place } from "@vyre/findings";

/** The innermost frame of a stack that is in the module's own files. `dir` is the folder as the module sees it. */
export function placeInStack(stack: string, dir: string): Place | undefined {
  const url = `${pathToFileURL(dir).href}/`;
  for (const frame of stack.split("\n").filter((line) => /^\s+at /.test(line))) {
    const root = [url, `${dir}/`].find((start) => frame.includes(start));
    const [, path, line, column] =
      (root && /^(.+):(\d+):(\d+)/.exec(frame.slice(frame.indexOf(root) + root.length))) || [];
    if (!path || /(^|\/)(node_modules|\.\.)\//.test(path)) continue;
    const file = root === url ? decoded(path) : path;
    if (file && !file.includes("../")) return { file, line: Number(line), column: Number(column) };
  }
  return undefined;
}

function decoded(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}
