import { join } from "node:path";
import { Argument } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import { command } from "../../frame/command.js";
import { format } from "../../frame/options.js";
import { print, session } from "../../frame/session.js";
import { counted, quoted, visibleLines } from "../../terminal/words.js";

const dir = new Argument("[dir]", "the module's folder (default: here)");

const create = command("new", "write a new module that already passes check and test", {
  example: "vyre module new bakery --dir modules",
  shape: "{module, dir, files}",
})
  .argument("<name>", "lowercase letters, digits and dashes")
  .option("--dir <parent>", "the folder to make it in (default: here)")
  .option("--ts", "write TypeScript, with its build")
  .action(async (name, options) => {
    const json = (await import("@vyre/module-sdk/kit")).newModule(name, options);
    const folder = quoted(join(options.dir ?? ".", name));
    print({
      json,
      text: [
        [`Wrote ${visible(json.dir)}`, json.files.map((file) => `  ${file}`)],
        ["", "Edit module.json and the code, with AGENTS.md as your guide. Then:"],
        ["check", "test", "add"].map((verb) => `  vyre module ${verb} ${folder}`),
      ],
    });
  });

const check = command("check", "check a module's manifest and code, without running it", {
  details: "Warnings never fail the check.",
  example: "vyre module check bakery",
  shape: "{ok, problems, warnings, findings}",
})
  .addArgument(dir)
  .addOption(format)
  .action(async (dir = ".", { format }) => {
    const [{ checkModule }, { checkOutput }] = await Promise.all([
      import("@vyre/lint"),
      import("../../terminal/findings.js"),
    ]);
    print(checkOutput(session, dir, checkModule(dir).findings, format));
  });

const test = command("test", "run the check, conformance in the sandbox, and the module's own tests", {
  example: "vyre module test bakery --watch",
  shape: "{ok, failures, warnings, findings, tests: {pass, fail}}",
})
  .addArgument(dir)
  .option("--watch", "run again on each save")
  .action(async (dir = ".", { watch }) => (await import("./test-run.js")).testRun(session, dir, watch));

const upgrade = command("upgrade", "rewrite deprecated forms, write down the send plans, then check the module", {
  details: "To learn its plans, it runs the module's examples behind the wall.",
  example: "vyre module upgrade bakery --dry-run",
  shape: "{ok, changes, todo, diff, findings}",
})
  .addArgument(dir)
  .option("--dry-run", "print the changes as a diff, and write nothing")
  .action(async (dir = ".", { dryRun = false }) => {
    const { upgradeWithPlans } = await import("@vyre/module-sdk/kit");
    const { frames, verdict } = await import("../../terminal/findings.js");
    const result = await upgradeWithPlans(dir, { dryRun });
    const { changes, todo, diff, findings } = result;
    const { good, bad } = session.paint;
    const coloured = (line: string) => (line[0] === "+" ? good(line) : line[0] === "-" ? bad(line) : line);
    const listed = (title: string, lines: string[]) =>
      lines.length > 0 && [title, lines.map((line) => `  ${visible(line)}`), ""];
    // A dry run's findings are those of the old forms, which the diff already answers.
    const isPreview = dryRun && changes.length > 0;
    print({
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
    });
  });

/** The commands of `vyre module` that an author uses. */
export const authoring = [create, check, test, upgrade];
