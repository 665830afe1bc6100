import { isReservedEvent } from "../names.js";
import type { Rule } from "./rule.js";

/** A module emits under its own noun, and never as Vyre. */
export const events: Rule = ({ name: module, watches }, report) => {
  watches?.emits?.forEach((type, index) => {
    const at = ["watches", "emits", index];
    if (isReservedEvent(type)) report(at, "reserved-event", { type, module: module ?? "name" });
    else if (module && !type.startsWith(`${module}.`)) report(at, "foreign-event-noun", { type, module });
  });
};
