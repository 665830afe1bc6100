import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Entries } from "../shipped.js";

// These scripts go to Node as data: URLs, so they need no file of their own in a bundle.
const asModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

const asUrl = (entry: URL | string): string =>
  String(typeof entry === "string" && isAbsolute(entry) ? pathToFileURL(entry) : entry);

/** For `--import`: makes the SDK resolve in a folder with no `node_modules`. */
export function resolver(entries: Entries): string {
  const urls = Object.entries(entries).map(([name, entry]) => [`@vyre/module-sdk/${name}`, asUrl(entry)]);
  const hook = `
    const urls = new Map(${JSON.stringify([...urls, ["@vyre/module-sdk", asModule("export {}")]])});
    export const resolve = (specifier, context, next) => next(urls.get(specifier) ?? specifier, context);`;
  // Node 20 has only register, which later versions deprecate.
  return asModule(`${hook}
    import hooks from "node:module";
    if (hooks.registerHooks) hooks.registerHooks({ resolve });
    else hooks.register(${JSON.stringify(asModule(hook))});`);
}

/** One test's end, as the reporter writes it. */
export interface Ended {
  passed: boolean;
  name: string;
  file?: string;
  line?: number;
  column?: number;
  message: string;
}

/** For `--test-reporter`: appends each test's end to a file, as a line of JSON. */
export function reporter(path: string): string {
  return asModule(`
    import { appendFileSync } from "node:fs";
    import { resolve } from "node:path";
    export default async function* (events) {
      // A file that cannot load says only "test failed". Why is in what it printed.
      const printed = new Map();
      for await (const { type, data } of events) {
        if (type === "test:stderr" && /^\\w*Error\\b/.test(data.message)) printed.set(resolve(data.file), data.message);
        if ((type !== "test:pass" && type !== "test:fail") || data.skip || data.todo) continue;
        const { name, file, line, column, details: { type: kind, error } = {} } = data;
        if (error ? ["subtestsFailed", "cancelledByParent"].includes(error.failureType) : kind === "suite") continue;
        const crash = error?.exitCode ? printed.get(file) : undefined;
        const message = String(crash ?? error?.cause?.message ?? error?.message ?? "");
        const ended = { passed: type === "test:pass", name, file, line, column, message };
        appendFileSync(${JSON.stringify(path)}, JSON.stringify(ended) + "\\n");
      }
    }`);
}
