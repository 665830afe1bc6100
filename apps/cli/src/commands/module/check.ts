import { command } from "../../frame/command.js";
import { option, optional } from "../../frame/params.js";

/** In a file of its own, since check-main.ts bundles it alone. */
export const check = command({
  name: "module check",
  summary: "check a module's manifest and code, without running it",
  details: "Warnings never fail the check.",
  params: {
    dir: optional("the module's folder (default: here)"),
    format: option(["text", "github"], "github prints annotations for GitHub Actions"),
  },
  example: "vyre module check bakery",
  shape: "{ok, problems, warnings, findings}",
  run: async ({ dir = ".", format }, session) => (await import("./check-run.js")).checkRun(session, dir, format),
});
