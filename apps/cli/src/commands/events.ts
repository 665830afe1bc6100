import { type VyreEvent, visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { limit, option, toggle, whole } from "../frame/params.js";
import { inline, moment } from "../terminal/words.js";

export const commands = [
  command({
    name: "events",
    summary: "print the newest events",
    params: {
      follow: toggle("keep printing them as they come", "f"),
      type: option("pattern", "only this type, or noun.*"),
      after: whole("id", "start after this event", 0),
      limit,
    },
    example: "vyre events --type bakery.order-added --follow",
    shape: "{events}, or with --follow each event",
    async run({ follow, ...filter }, session) {
      const line = ({ id, at, type, payload }: VyreEvent) =>
        `${session.paint.quiet(`${moment(at)}  #${id}`)}  ${visible(type)}  ${inline(payload)}`;
      if (!follow) {
        const json = await session.request("events", filter);
        return { json, text: json.events.length > 0 ? json.events.map(line) : "There are no events." };
      }
      for await (const event of (await session.daemon()).follow("events.follow", filter)) {
        session.print({ json: event, text: line(event) });
      }
      return undefined;
    },
  }),
];
