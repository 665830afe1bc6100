import { coversHost, isReservedEvent } from "@vyre/manifest/core";
import { DOORS, opens } from "./doors.js";
import type { Rule } from "./rule.js";

/** A door that is used without its declaration throws when it is reached. This says so before then. */
export const undeclaredDoor: Rule = {
  door({ node, member, subject }, { manifest, report }) {
    // A credential may be bound to any host, so only a module with none can be wrong here.
    if (member === "http.fetch" && subject !== undefined && !manifest.needs?.credentials?.length) {
      if (!manifest.needs?.network?.some((host) => host !== undefined && coversHost(host, subject)))
        report(node, "undeclared-host", { host: subject });
    }
    const door = DOORS.find(({ members }) => members.includes(member));
    if (!door) return;
    const declared = door.declared(manifest) ?? [];
    const name = door.always ?? subject;
    if (name === undefined) {
      // The name is computed, but with nothing declared no name can be right. Only its own tools need no listing.
      if (declared.length === 0 && member !== "call")
        report(node, "undeclared-door", { member, name: "an entry", key: door.key });
      return;
    }
    if (declared.some((entry) => entry !== undefined && opens(door, entry, name))) return;

    if (member === "tool") report(node, "undeclared-tool", { tool: name });
    else if (member === "events.on") report(node, "undeclared-subscription", { pattern: name });
    else if (member === "fetch") report(node, "undeclared-host", { host: name });
    else if (door.key === "needs.credentials") report(node, "undeclared-credential", { id: name });
    else if (member === "events.emit") {
      if (!isReservedEvent(name)) report(node, "undeclared-emit", { type: name });
    } else if (member !== "call") report(node, "undeclared-door", { member, name, key: door.key });
    else if (!name.startsWith(`${manifest.name}.`)) report(node, "undeclared-call", { tool: name });
  },
};
