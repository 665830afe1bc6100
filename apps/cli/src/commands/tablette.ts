import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument, needed, option, optional, toggle } from "../frame/params.js";
import { columns } from "../terminal/layout.js";
import { progress } from "../terminal/progress.js";
import { counted, quoted } from "../terminal/words.js";

const dir = argument("the folder of a built Tablette package");
const trusted = toggle("load its code even where there is no kernel wall");

const check = command({
  name: "tablette check",
  summary: "check a Tablette package, loading its code in the sandbox",
  params: { dir, trusted, format: option(["text", "github"], "github prints annotations for GitHub Actions") },
  example: "vyre tablette check ./weather",
  shape: "{ok, problems, warnings, findings}",
  async run({ dir, trusted, format }, session) {
    const { checkTablette } = await import("@vyre/tablette-vyre");
    const { checkOutput } = await import("../terminal/findings.js");
    const { findings } = await progress("Loading the package", () => checkTablette(dir, { trusted }));
    return checkOutput(session, dir, findings, format);
  },
});

const registry = command({
  name: "tablette registry",
  summary: "write an app's registry.generated.ts from its dependencies",
  params: {
    dir: optional("the app's folder (default: here)"),
    check: toggle("write nothing, and fail if the file is out of date"),
  },
  example: "vyre tablette registry --check",
  shape: "{ok, status, file, modules}",
  async run({ dir = ".", check }) {
    const { generateRegistry } = await import("@vyre/tablette-vyre");
    const result = await generateRegistry(dir, { check });
    const [file, modules] = [visible(result.file), counted(result.modules.length, "module")];
    const text = {
      written: `Wrote ${file} with ${modules}.`,
      current: `${file} is up to date, with ${modules}.`,
      stale: `${file} is out of date. Run: vyre tablette registry ${quoted(dir)}`,
    }[result.status];
    return { ok: result.ok, json: result, text };
  },
});

const convert = command({
  name: "tablette import",
  summary: "turn a Tablette package into a Vyre module",
  params: { dir, out: needed(option("folder", "the folder to write, new or empty")), trusted },
  example: "vyre tablette import ./weather --out weather-module",
  shape: "{ok, module, version, dir, files, tools, network, leftOut, problems, warnings, findings}",
  async run({ dir, out, trusted }, session) {
    const { importTablette } = await import("@vyre/tablette-vyre");
    const { frames, verdict } = await import("../terminal/findings.js");
    const result = await progress("Importing the package", () => importTablette(dir, { out, trusted }));
    const { ok, module, version, tools, network, leftOut, findings } = result;
    const rows = (label: string, lines: string[]) => lines.map((line, at) => [at === 0 ? label : "", visible(line)]);
    const carried = tools.map(({ name, from }) => `${name}, from ${from}`);
    const missing = leftOut.map(({ what, why }) => `${what}: ${why}`);
    return {
      ok,
      json: result,
      text: [
        [visible(`Wrote ${module} ${version} to ${result.dir}`), ""],
        columns([...rows("Tools", carried), ...rows("Reads", network), ...rows("Left out", missing)], session.width),
        ["", frames(session, result.dir, findings), verdict(session, findings)],
        ok && `Next: vyre module add ${quoted(out)}`,
      ],
    };
  },
});

export const commands = [check, registry, convert];
