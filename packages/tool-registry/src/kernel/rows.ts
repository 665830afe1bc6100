import { Failure } from "../failure.js";
import { explain, explainForeign } from "../schema.js";
import type { Plugin } from "./service.js";

/** One thing to mount. */
export interface Row {
  id: string;
  plugin: Plugin;
  config?: object;
  disabled?: boolean;
  /** Where the config was written, such as `patch.yml:4`. A message about the config starts with it. */
  source?: string;
}

/** A new row, or the fields to replace in a known one. */
export type RowChange = Partial<Row> & { id: string };

const ROW = {
  type: "object",
  required: ["id"],
  additionalProperties: false,
  properties: {
    id: { type: "string", minLength: 1 },
    plugin: {},
    config: { type: "object" },
    disabled: { type: "boolean" },
    source: { type: "string" },
  },
};

/** Lays a change over the row that it names. Each stated field is replaced whole. */
export function changeRow(rows: ReadonlyMap<string, Row>, change: RowChange): Row {
  const problem = explain(ROW, change, "row");
  if (problem) throw new Failure(`row ${change?.id}: ${problem}`, { code: "bad_row" });
  const row = { ...rows.get(change.id), ...change };
  if (typeof row.plugin !== "function" || !Array.isArray(row.plugin.inject)) {
    throw new Failure(`row ${row.id} needs a plugin: a class that extends Service`, { code: "bad_row" });
  }
  return { ...row, plugin: row.plugin };
}

/** Throws `bad_config` unless the row's config fits its plugin's schema. */
export function checkConfig({ id, plugin, config = {}, source }: Row): void {
  const schema = plugin.configSchema ?? {};
  const closed = "properties" in schema ? { additionalProperties: false } : {};
  const problem =
    explainForeign(schema, "configSchema") ?? explain({ type: "object", ...closed, ...schema }, config, "config");
  if (problem) throw new Failure(`${source ? `${source}: ` : ""}row ${id}: ${problem}`, { code: "bad_config" });
}
