import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { columns } from "../terminal/layout.js";
import { moduleTable } from "../terminal/modules.js";

export const commands = [
  command({
    name: "status",
    summary: "say whether the daemon runs, without starting it",
    example: "vyre status",
    shape: "{running, pid, wall, modules}",
    async run(_, session) {
      const json = await (await session.daemon()).status();
      if (!json.running) return { json, text: "The daemon is not running. It starts when needed, or with: vyre up" };
      const facts = [
        ["daemon", `Vyre ${json.version}, process ${json.pid}${json.stays ? "" : ", started on demand"}`],
        ["home", json.home],
        ["wall", json.wall === "none" ? "none, so only trusted modules run. See: vyre doctor" : json.wall],
        ["vault", json.vault.state],
        ...(json.url ? [["http", json.url]] : []),
      ];
      return {
        json,
        text: [
          columns(
            facts.map((row) => row.map(visible)),
            session.width,
            "",
          ),
          "",
          moduleTable(session, json.modules),
        ],
      };
    },
  }),
];
