import { command } from "../frame/command.js";
import { columns } from "../terminal/layout.js";
import { progress } from "../terminal/progress.js";
import { visibleLines } from "../terminal/words.js";

export const commands = [
  command({
    name: "doctor",
    summary: "check the wall, the vault, the home and the modules, and say what to mend",
    details: "A warning does not fail it.",
    example: "vyre doctor",
    shape: "{ok, checks}",
    async run(_, session) {
      const json = await progress("Checking", async () => (await session.daemon()).doctor());
      const { good, warn, bad } = session.paint;
      const rows = json.checks.flatMap(({ name, state, detail, fix }) => {
        const lines = [...visibleLines(detail), ...(fix ? visibleLines(`fix: ${fix}`) : [])];
        const label = { ok: good, warn, fail: bad }[state](state);
        return lines.map((line, at) => (at === 0 ? [label, name, line] : ["", "", line]));
      });
      return { ok: json.ok, json, text: columns(rows, session.width, "") };
    },
  }),
];
