import { type MemoryInput, type PushOffer, VyreError } from "@vyre/contract";
import { toolEntries } from "@vyre/manifest";
import { type Door, defineDoor, TEXT, undeclared } from "./door.js";

/** The service behind the door checks the rest. */
const OF_A_KIND = {
  type: "object",
  required: ["input"],
  properties: { input: { type: "object", required: ["kind"], properties: { kind: TEXT } } },
} as const;

export const memoryDoor = (member: string): Door =>
  defineDoor({
    writes: true,
    args: OF_A_KIND,
    admit({ core, source: { manifest } }, { input }) {
      if (!manifest.teaches?.memory?.includes(input.kind)) throw undeclared(member, input.kind, "teaches.memory");
      return () => ({ data: { id: core.services.memory.write(manifest.name, input as MemoryInput).id } });
    },
  });

export const pushOffer = defineDoor({
  writes: true,
  args: OF_A_KIND,
  admit({ core, source: { manifest } }, { input }) {
    if (!manifest.shows?.notices?.includes(input.kind)) throw undeclared("push.offer", input.kind, "shows.notices");
    return () => core.services.push.offer(manifest.name, input as PushOffer);
  },
});

export const undoRecord = defineDoor({
  writes: true,
  args: {
    type: "object",
    required: ["tool", "inverse"],
    properties: {
      tool: TEXT,
      input: {},
      inverse: { type: "object", required: ["tool"], properties: { tool: TEXT, input: {} } },
    },
  },
  admit({ core, source: { manifest } }, entry) {
    const inverse = toolEntries(manifest).find(({ name }) => name === entry.inverse.tool);
    if (!inverse || inverse.outward) {
      throw new VyreError(
        "bad_input",
        `an inverse must be one of ${manifest.name}'s own tools, and not an outward one. Name another`,
      );
    }
    return () => void core.services.undo.record(manifest.name, entry);
  },
});

export const log = defineDoor({
  sync: true,
  writes: true,
  args: {
    type: "object",
    required: ["level", "message"],
    properties: { level: { enum: ["debug", "info", "warn", "error"] }, message: TEXT, extra: {} },
  },
  admit:
    ({ core, source }, { level, message, extra }) =>
    () =>
      core.services.logs.write(source.manifest.name, level, message, extra),
});
