import { join } from "node:path";
import { visible } from "@vyre/contract";
import { command } from "../../frame/command.js";
import { argument, option, optional, toggle } from "../../frame/params.js";
import { counted, quoted, visibleLines } from "../../terminal/words.js";

const dir = optional("the module's folder (default: here)");

export const create = command({
  name: "module new",
  summary: "write a new module that already passes check and test",
  params: {
    name: argument("lowercase letters, digits and dashes"),
    dir: option("parent", "the folder to make it in (default: here)"),
    ts: toggle("write TypeScript, with its build"),
  },
  example: "vyre module new bakery --dir modules",
  shape: "{module, dir, files}",
  async run({ name, ...options }) {
    const json = (await import("@vyre/module-sdk/kit")).newModule(name, options);
    const folder = quoted(join(options.dir ?? ".", name));
    return {
      json,
      text: [
        [`Wrote ${visible(json.dir)}`, json.files.map((file) => `  ${file}`)],
        ["", "Edit module.json and the code, with AGENTS.md as your guide. Then:"],
        ["check", "test", "add"].map((verb) => `  vyre module ${verb} ${folder}`),
      ],
    };
  },
});

export const test = command({
  name: "module test",
  summary: "run the check, conformance in the sandbox, and the module's own tests",
  params: { dir, watch: toggle("run again on each save") },
  example: "vyre module test bakery --watch",
  shape: "{ok, failures, warnings, findings, tests: {pass, fail}}",
  run: async ({ dir = ".", watch }, session) => (await import("./test-run.js")).testRun(session, dir, watch),
});

export const upgrade = command({
  name: "module upgrade",
  summary: "rewrite deprecated forms, then check the module",
  params: { dir, dryRun: toggle("print the changes as a diff, and write nothing") },
  example: "vyre module upgrade bakery --dry-run",
  shape: "{ok, changes, todo, diff, findings}",
  async run({ dir = ".", dryRun }, session) {
    const { upgradeModule } = await import("@vyre/lint");
    const { frames, verdict } = await import("../../terminal/findings.js");
    const result = await upgradeModule(dir, { dryRun });
    const { changes, todo, diff, findings } = result;
    const { good, bad } = session.paint;
    const coloured = (line: string) => (line[0] === "+" ? good(line) : line[0] === "-" ? bad(line) : line);
    const listed = (title: string, lines: string[]) =>
      lines.length > 0 && [title, lines.map((line) => `  ${visible(line)}`), ""];
    // A dry run's findings are those of the old forms, which the diff already answers.
    const isPreview = dryRun && changes.length > 0;
    return {
      ok: isPreview || result.ok,
      json: result,
      text: [
        isPreview && [visibleLines(diff).map(coloured), ""],
        listed(`${dryRun ? "Would make" : "Made"} ${counted(changes.length, "change")}:`, changes) ||
          "Nothing to rewrite.",
        listed("Left for you:", todo),
        isPreview
          ? "Nothing was written. Run it without --dry-run to make these changes."
          : [frames(session, dir, findings), verdict(session, findings)],
      ],
    };
  },
});
