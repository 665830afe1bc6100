import type { ToolInfo, VyreEvent } from "@vyre/contract";
import { finding, formatLine } from "@vyre/findings";
import type { Rig, Witness } from "../rig.js";
import {
  type CallRecord,
  type HoldRecord,
  type LogRecord,
  type MemoryRecord,
  toCallRecord,
  toHoldRecord,
  toLogRecord,
  toMemoryRecord,
} from "./rows.js";

/** What happened, oldest first. Each list is the same array for the handle's whole life, and outlasts `stop`. */
export interface Records {
  readonly holds: HoldRecord[];
  readonly calls: CallRecord[];
  /** Those that the module emitted, and those given to `deliver`. */
  readonly events: VyreEvent[];
  readonly memory: MemoryRecord[];
  readonly logs: LogRecord[];
  /** What `vyre module check` warns of in the manifest, and each deprecated member that was used. */
  readonly warnings: string[];
  /** Each refusal of a door, such as `undeclared`, even if the module caught it. */
  readonly violations: string[];
  /** The tools that the module registered, by name. */
  readonly tools: Map<string, ToolInfo>;
}

const TEACH = formatLine(finding("deprecated", { what: "ctx.memory.teach", instead: "ctx.memory.write" }));

/** Reads pages until one is empty. `page` gets the id of the last row so far. */
function readAll<Row extends { id: number }>(page: (last: number | undefined) => Row[], from?: number): Row[] {
  const rows: Row[] = [];
  for (let next = page(from); next.length > 0; next = page(next.at(-1)?.id)) rows.push(...next);
  return rows;
}

/** Keeps the records of one module. The doors are written down as they are used, and `refresh` reads the rest. */
export function createRecorder(module: string, warnings: string[]) {
  const records: Records = {
    holds: [],
    calls: [],
    events: [],
    memory: [],
    logs: [],
    warnings,
    violations: [],
    tools: new Map(),
  };
  const delivered = new Set<number>();
  let [lastEvent, lastLog] = [0, 0];

  const witness: Witness = {
    onDoor(use) {
      const call = toCallRecord(use);
      if (call) records.calls.push(call);
      if (use.door === "memory.teach" && !warnings.includes(TEACH)) warnings.push(TEACH);
    },
    onRefusal: (_use, { message }) => void records.violations.push(message),
  };

  function noteHold({ gate }: Rig, id: string): void {
    const hold = gate.holds.get(id);
    const row = toHoldRecord(hold, records.calls, gate.holds.body(id));
    const earlier = records.holds.find((known) => known.id === id);
    if (earlier) Object.assign(earlier, hold.original === undefined ? { state: row.state } : row);
    else records.holds.push(row);
  }

  function refresh({ host, services: { events, logs, memory } }: Rig): void {
    let remembered = false;
    for (const event of readAll((after = 0) => events.since(after), lastEvent)) {
      lastEvent = event.id;
      remembered ||= event.type === "memory.written";
      if (event.source === module || delivered.has(event.id)) records.events.push(event);
    }
    for (const line of readAll((after) => logs.read(module, { after }), lastLog)) {
      lastLog = line.id;
      records.logs.push(toLogRecord(line));
    }
    if (remembered) {
      const rows = readAll((before) => memory.list({ before })).reverse();
      records.memory.splice(0, records.memory.length, ...rows.map(toMemoryRecord));
    }
    for (const tool of host.tools()) if (tool.module === module) records.tools.set(tool.name, tool);
  }

  return { records, witness, delivered, noteHold, refresh };
}
