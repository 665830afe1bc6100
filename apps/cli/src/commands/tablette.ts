import { Argument, Option } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { format } from "../frame/options.js";
import { print, session } from "../frame/session.js";
import { columns } from "../terminal/layout.js";
import { progress } from "../terminal/progress.js";
import { counted, quoted } from "../terminal/words.js";

const dir = new Argument("<dir>", "the folder of a built Tablette package");
const trusted = new Option("--trusted", "load its code even where there is no kernel wall");

const check = command("check", "check a Tablette package, loading its code in the sandbox", {
  example: "vyre tablette check ./weather",
  shape: "{ok, problems, warnings, findings}",
})
  .addArgument(dir)
  .addOption(trusted)
  .addOption(format)
  .action(async (dir, { trusted, format }) => {
    const { checkTablette } = await import("@vyre/tablette-vyre");
    const { checkOutput } = await import("../terminal/findings.js");
    const { findings } = await progress("Loading the package", () => checkTablette(dir, { trusted }));
    print(checkOutput(session, dir, findings, format));
  });

const registry = command("registry", "write an app's registry.generated.ts from its dependencies", {
  example: "vyre tablette registry --check",
  shape: "{ok, status, file, modules}",
})
  .argument("[dir]", "the app's folder (default: here)")
  .option("--check", "write nothing, and fail if the file is out of date")
  .action(async (dir = ".", { check }) => {
    const { generateRegistry } = await import("@vyre/tablette-vyre");
    const result = await generateRegistry(dir, { check });
    const [file, modules] = [visible(result.file), counted(result.modules.length, "module")];
    const text = {
      written: `Wrote ${file} with ${modules}.`,
      current: `${file} is up to date, with ${modules}.`,
      stale: `${file} is out of date. Run: vyre tablette registry ${quoted(dir)}`,
    }[result.status];
    print({ ok: result.ok, json: result, text });
  });

const convert = command("import", "turn a Tablette package into a Vyre module", {
  example: "vyre tablette import ./weather --out weather-module",
  shape: "{ok, module, version, dir, files, tools, network, leftOut, problems, warnings, findings}",
})
  .addArgument(dir)
  .requiredOption("--out <folder>", "the folder to write, new or empty")
  .addOption(trusted)
  .action(async (dir, { out, trusted }) => {
    const { importTablette } = await import("@vyre/tablette-vyre");
    const { frames, verdict } = await import("../terminal/findings.js");
    const result = await progress("Importing the package", () => importTablette(dir, { out, trusted }));
    const { ok, module, version, tools, network, leftOut, findings } = result;
    const rows = (label: string, lines: string[]) => lines.map((line, at) => [at === 0 ? label : "", visible(line)]);
    const carried = tools.map(({ name, from }) => `${name}, from ${from}`);
    const missing = leftOut.map(({ what, why }) => `${what}: ${why}`);
    print({
      ok,
      json: result,
      text: [
        [visible(`Wrote ${module} ${version} to ${result.dir}`), ""],
        columns([...rows("Tools", carried), ...rows("Reads", network), ...rows("Left out", missing)], session.width),
        ["", frames(session, result.dir, findings), verdict(session, findings)],
        ok && `Next: vyre module add ${quoted(out)}`,
      ],
    });
  });

/** `vyre tablette`. */
export const tablette = group("tablette", "check and import Tablette packages", [check, registry, convert]);
