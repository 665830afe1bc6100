import { isReservedEvent } from "@vyre/manifest/core";
import type { Rule } from "./rule.js";

/** Only Vyre speaks for the Gate, the vault and the person. */
export const reservedEvent: Rule = {
  door({ node, member, subject: type }, { manifest, report }) {
    if (member === "events.emit" && type && isReservedEvent(type))
      report(node, "reserved-event", { type, module: manifest.name ?? "name" });
  },
};
