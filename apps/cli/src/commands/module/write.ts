import { visible } from "@vyre/contract";
import { command } from "../../frame/command.js";
import { option, optional, toggle } from "../../frame/params.js";
import { counted, visibleLines } from "../../terminal/words.js";

const dir = optional("the module's folder (default: here)");

export const check = command({
  name: "module check",
  summary: "check a module's manifest and code, without running it",
  details: "Warnings never fail the check.",
  params: { dir, format: option(["text", "github"], "github prints annotations for GitHub Actions") },
  example: "vyre module check bakery",
  shape: "{ok, problems, warnings, findings}",
  async run({ dir = ".", format }, session) {
    const [{ checkModule }, { checkOutput }] = await Promise.all([
      import("@vyre/lint"),
      import("../../terminal/findings.js"),
    ]);
    return checkOutput(session, dir, checkModule(dir).findings, format);
  },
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
