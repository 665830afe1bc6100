import type { Layer, WrittenRow } from "./formats.js";
import { badFile } from "./yaml-file.js";

/** A value, the layer that set it, and the file and line. */
interface Field<Value> {
  value: Value;
  layer: string;
  source: string;
}

export interface LayeredRow {
  id: string;
  plugin: Field<string>;
  config: Field<object>;
  disabled: Field<boolean>;
}

function positionOf(rows: LayeredRow[], { id, before, after }: WrittenRow, place: (field?: string) => string): number {
  if ((before === undefined) === (after === undefined)) {
    throw badFile(place(), `the new row ${id} needs exactly one of before or after`);
  }
  const index = rows.findIndex((row) => row.id === (before ?? after));
  if (index >= 0) return before === undefined ? index + 1 : index;
  throw badFile(place(before ? "before" : "after"), `there is no row ${before ?? after} (known: ${knownIds(rows)})`);
}

const knownIds = (rows: LayeredRow[]): string => rows.map(({ id }) => id).join(", ") || "none";

/** Lays one layer over the rows. A bundle's new rows go last; a patch must say where its new rows go. */
export function applyLayer(rows: LayeredRow[], layer: Layer, kind: "bundle" | "patch"): void {
  const seen = new Set<string>();
  for (const [index, written] of layer.rows.entries()) {
    const { id, plugin, config, disabled } = written;
    const place = (field?: string): string => layer.place(index, field);
    const set = <Value>(field: string, value: Value) => ({ value, layer: layer.label, source: place(field) });
    if (seen.has(id)) throw badFile(place(), `row ${id} is listed twice. Keep one`);
    seen.add(id);

    const row = rows.find((known) => known.id === id);
    if (row) {
      if (written.before ?? written.after) throw badFile(place(), `row ${id} exists, so it takes no before or after`);
      if (plugin !== undefined) row.plugin = set("plugin", plugin);
      if (config !== undefined) row.config = set("config", config ?? {});
      if (disabled !== undefined) row.disabled = set("disabled", disabled);
      continue;
    }
    if (plugin === undefined) {
      throw badFile(place(), `there is no row ${id} (known: ${knownIds(rows)}). A new row needs a plugin`);
    }
    rows.splice(kind === "bundle" ? rows.length : positionOf(rows, written, place), 0, {
      id,
      plugin: set("plugin", plugin),
      config: set("config", config ?? {}),
      disabled: set("disabled", disabled ?? false),
    });
  }
}
