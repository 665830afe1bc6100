import { isRecord, toFailure, VyreError } from "@vyre/contract";
import type { DoorCall } from "../protocol.js";
import { call } from "./call.js";
import { connectionsCall } from "./connections.js";
import { type Door, defineDoor, type Visit } from "./door.js";
import * as events from "./events.js";
import { gateRequest } from "./gate.js";
import * as http from "./http.js";
import { log, memoryDoor, pushOffer, undoRecord } from "./records.js";
import * as settings from "./settings.js";
import * as spend from "./spend.js";
import { tool } from "./tool.js";

/** Every door, under its path in `ctx`. */
const DOORS = new Map<string, Door>(
  Object.entries({
    log,
    tool,
    call,
    "events.emit": events.emit,
    "events.on": events.on,
    "events.since": events.since,
    "events.latestId": events.latestId,
    "settings.get": settings.get,
    "settings.set": settings.set,
    "settings.on": settings.on,
    http: http.http,
    "http.more": http.more,
    "http.abort": http.abort,
    "vault.placeholder": http.placeholder,
    "connections.call": connectionsCall,
    "gate.request": gateRequest,
    "memory.write": memoryDoor("memory.write"),
    "memory.teach": memoryDoor("memory.teach"),
    ask: spend.ask,
    "spend.record": spend.record,
    "spend.check": spend.check,
    "push.offer": pushOffer,
    "undo.record": undoRecord,
    "modules.status": defineDoor({ sync: true, args: { type: "object" }, admit: ({ core }) => core.statuses }),
  }),
);

/** Whether a door call adds to Vyre's own tables. */
export const writes = (call: DoorCall): boolean => DOORS.get(call.door)?.writes === true;

/** Serves one door call: its shape, then its declaration, then the act. It throws its refusals. */
export function openDoor(visit: Visit, call: DoorCall, blocking: boolean): unknown {
  const door = DOORS.get(call.door);
  if (!door || (blocking && !door.sync))
    throw new VyreError("bad_input", "there is no such door. Use the members of ctx");
  const { observer } = visit.core;
  const { args } = call;
  const use = { module: visit.source.manifest.name, door: call.door, args: isRecord(args) ? args : {} };

  let act: () => unknown;
  try {
    const problems = door.validate(args);
    if (problems.length > 0)
      throw new VyreError("bad_input", `ctx.${call.door}: ${problems.join("; ").replaceAll("argument.", "")}`);
    act = door.admit(visit, args);
  } catch (thrown) {
    observer.onRefusal?.(use, toFailure(thrown));
    throw thrown;
  }
  observer.onDoor?.(use);
  return act();
}
