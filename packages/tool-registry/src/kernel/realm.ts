import type { ErrorReporter } from "./effects.js";
import { EventTable } from "./events.js";

/** The services and listeners of a root or of one fork. Its scopes share it. */
export class Realm {
  readonly services = new Map<string, unknown>();
  readonly events: EventTable;
  readonly parent: Realm | undefined;
  readonly report: ErrorReporter;
  /** How many shutdowns are under way here. */
  draining = 0;

  constructor(report: ErrorReporter, parent?: Realm) {
    this.report = report;
    this.parent = parent;
    this.events = new EventTable(parent?.events);
  }

  lookUp(key: string): unknown {
    return this.services.get(key) ?? this.parent?.lookUp(key);
  }

  isWithin(other: Realm): boolean {
    return this === other || (this.parent?.isWithin(other) ?? false);
  }

  isDraining(): boolean {
    return this.draining > 0 || (this.parent?.isDraining() ?? false);
  }
}
