import { coversEvent, VyreError } from "@vyre/contract";
import { finding } from "@vyre/findings";
import { isReservedEvent } from "@vyre/manifest";
import { defineDoor, refusal, TEXT } from "./door.js";

const SCOPE = { type: ["string", "null"] } as const;

export const emit = defineDoor({
  sync: true,
  writes: true,
  args: {
    type: "object",
    required: ["type"],
    properties: { type: TEXT, payload: { type: "object" }, project: SCOPE, thread: SCOPE },
  },
  admit({ core, source: { manifest } }, { type, payload, project, thread }) {
    if (isReservedEvent(type)) throw new VyreError("denied", `only Vyre emits ${type}. Use ${manifest.name}.<verb>`);
    if (!manifest.watches?.emits?.includes(type)) throw refusal(finding("undeclared-emit", { type }));
    return () =>
      core.services.events.emit(manifest.name, type, payload, {
        project: project ?? undefined,
        thread: thread ?? undefined,
      });
  },
});

/** The listener stays with the module. The host delivers whatever the manifest watches. */
export const on = defineDoor({
  sync: true,
  args: { type: "object", required: ["pattern"], properties: { pattern: TEXT } },
  admit({ source }, { pattern }) {
    if (!source.manifest.watches?.on?.some((declared) => coversEvent(declared, pattern))) {
      throw refusal(finding("undeclared-subscription", { pattern }));
    }
    return () => undefined;
  },
});

export const since = defineDoor({
  sync: true,
  args: {
    type: "object",
    properties: { id: { type: "integer" }, type: TEXT, project: TEXT, limit: { type: "integer" } },
  },
  admit({ core, source }, { id = 0, type, project, limit }) {
    const { emits = [], on: watched = [] } = source.manifest.watches ?? {};
    return () => core.services.events.since(id, { patterns: [...emits, ...watched], type, project, limit });
  },
});

export const latestId = defineDoor({
  sync: true,
  args: { type: "object" },
  admit: ({ core }) => core.services.events.latestId,
});
