import type { VyreEvent } from "@vyre/contract";
import { visible } from "@vyre/contract";
import type { Item } from "@vyre/daemon/client";
import { command } from "../frame/command.js";
import { limit, ofModule, oneOf, whole } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { logLine } from "../terminal/modules.js";
import { table } from "../terminal/table.js";
import { dollars, inline, moment } from "../terminal/words.js";

/** `vyre notices`. */
export const notices = command("notices", "list what modules and watchers have told you", {
  example: "vyre notices --module bakery",
  shape: "{notices}",
})
  .addOption(ofModule)
  .addOption(limit)
  .action(async (input) => {
    const json = await request("notices", input);
    const text = table(
      session,
      json.notices,
      {
        when: (notice) => moment(notice.at),
        module: (notice) => notice.module,
        state: (notice) => notice.state,
        notice: ({ title, body, url }) => [body ? `${title}: ${body}` : title, url].filter(Boolean).join(" "),
      },
      "There are no notices.",
    );
    print({ json, text });
  });

/** `vyre events`. */
export const events = command("events", "print the newest events", {
  example: "vyre events --type bakery.order-added --follow",
  shape: "{events}, or with --follow each event",
})
  .option("-f, --follow", "keep printing them as they come")
  .option("--type <pattern>", "only this type, or noun.*")
  .option("--after <id>", "start after this event", whole(0))
  .addOption(limit)
  .action(async ({ follow, ...filter }) => {
    const line = ({ id, at, type, payload }: VyreEvent) =>
      `${session.paint.quiet(`${moment(at)}  #${id}`)}  ${visible(type)}  ${inline(payload)}`;
    if (!follow) {
      const json = await request("events", filter);
      return print({ json, text: json.events.length > 0 ? json.events.map(line) : "There are no events." });
    }
    for await (const event of (await session.daemon()).follow("events.follow", filter)) {
      print({ json: event, text: line(event) });
    }
  });

/** `vyre logs`. */
export const logs = command("logs", "print what a module has logged or printed", {
  example: "vyre logs bakery --follow",
  shape: "{lines}, or with --follow each line",
})
  .argument("<module>", "the module's name")
  .option("-f, --follow", "keep printing lines as they come")
  .addOption(oneOf("--level <level>", "leave out what is below this level", ["debug", "info", "warn", "error"]))
  .addOption(limit)
  .action(async (module, { follow, ...filter }) => {
    const line = (entry: Item<"logs.follow">) => logLine(session, entry);
    if (!follow) {
      const json = await request("logs", { module, ...filter });
      return print({ json, text: json.lines.length > 0 ? json.lines.map(line) : "It has logged nothing." });
    }
    for await (const entry of (await session.daemon()).follow("logs.follow", { module, ...filter })) {
      print({ json: entry, text: line(entry) });
    }
  });

/** `vyre audit`. */
export const audit = command("audit", "list calls and decisions, newest first", {
  example: "vyre audit --tool bakery.flour",
  shape: "{entries}",
})
  .addOption(ofModule)
  .option("--tool <name>", "only this tool's")
  .option("--caller <caller>", "only this caller's, such as mcp:agent:kit")
  .option("--action <word>", "only this action, such as call or approved")
  .option("--hold <id>", "only this hold's")
  .option("--before <id>", "only entries older than this one", whole())
  .addOption(limit)
  .action(async (input) => {
    const json = await request("audit", input);
    const text = table(
      session,
      json.entries,
      {
        id: (entry) => entry.id,
        when: (entry) => moment(entry.at),
        caller: (entry) => entry.caller,
        action: (entry) => entry.action,
        about: (entry) => entry.tool ?? entry.module,
        outcome: ({ code, outcome, hold }) => [code ?? outcome, hold].filter(Boolean).join(" "),
      },
      Object.values(input).some(Boolean) ? "Nothing matches. See it all with: vyre audit" : "Nothing is recorded.",
    );
    print({ json, text });
  });

/** `vyre spend`. */
export const spend = command("spend", "show what modules have spent, against their daily caps", {
  details: "Days are UTC.",
  example: "vyre spend --days 7",
  shape: "{today, days}",
})
  .addOption(ofModule)
  .option("--days <n>", "look back this many days", whole(1, 1000))
  .action(async (input) => {
    const json = await request("spend", input);
    const today = table(
      session,
      json.today,
      { module: (row) => row.module, today: (row) => dollars(row.spentUsd), cap: (row) => dollars(row.capUsd) },
      "No module may spend.",
    );
    const days = table(
      session,
      json.days,
      {
        day: (row) => row.day,
        module: (row) => row.module,
        spent: (row) => dollars(row.usd),
        on: (row) => row.purposes.map(({ purpose }) => purpose).join(", "),
      },
      "Nothing has been spent.",
    );
    print({ json, text: [today, "", days] });
  });
