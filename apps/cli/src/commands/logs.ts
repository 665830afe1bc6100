import type { Item } from "@vyre/daemon/client";
import { command } from "../frame/command.js";
import { argument, limit, option, toggle } from "../frame/params.js";
import { inline, moment, visibleLines } from "../terminal/words.js";

export const commands = [
  command({
    name: "logs",
    summary: "print what a module has logged or printed",
    params: {
      module: argument("the module's name"),
      follow: toggle("keep printing lines as they come", "f"),
      level: option(["debug", "info", "warn", "error"], "leave out what is below this level"),
      limit,
    },
    example: "vyre logs bakery --follow",
    shape: "{lines}, or with --follow each line",
    async run({ follow, ...filter }, session) {
      const { quiet, warn, bad, accent } = session.paint;
      const line = ({ at, level, message, extra }: Item<"logs.follow">) => {
        const label = { debug: quiet, info: accent, warn, error: bad }[level](level.padEnd(5));
        // A stack's later lines are set in, so that none can pass for an entry of its own.
        const text = visibleLines(message).join("\n    ");
        return `${quiet(moment(at))}  ${label}  ${text}${extra === undefined ? "" : `  ${inline(extra)}`}`;
      };
      if (!follow) {
        const json = await session.request("logs", filter);
        return { json, text: json.lines.length > 0 ? json.lines.map(line) : "It has logged nothing." };
      }
      for await (const entry of (await session.daemon()).follow("logs.follow", filter)) {
        session.print({ json: entry, text: line(entry) });
      }
      return undefined;
    },
  }),
];
