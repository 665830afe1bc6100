import { isMedia, isRecord } from "@vyre/contract";
import { Table } from "../ui/table.js";
import { Text } from "../value/text.js";
import { countParts, Value } from "../value/value.js";

const MAX_COLUMNS = 12;
const MAX_PARTS = 10_000;

type Rows = Record<string, unknown>[];

const columnsOf = (rows: Rows): string[] => [...new Set(rows.flatMap(Object.keys))];

function isRows(value: unknown): value is Rows {
  if (!Array.isArray(value) || !value.every(isRecord) || value.some(isMedia) || countParts(value) > MAX_PARTS)
    return false;
  const { length } = columnsOf(value);
  return length > 0 && length <= MAX_COLUMNS;
}

function RowsTable({ label, rows }: { label: string; rows: Rows }) {
  const columns = columnsOf(rows);
  const align = (key: string) => (rows.some((row) => typeof row[key] === "number") ? "number" : undefined);
  const classes = columns.map(align);
  return (
    <Table label={label}>
      <thead>
        <tr>
          {columns.map((key, at) => (
            <th key={key} class={classes[at]}>
              <Text>{key}</Text>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {columns.map((key, at) => (
              <td key={key} class={classes[at]}>
                {Object.hasOwn(row, key) && <Value value={row[key]} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** A result with a `renderer:` slot: lists of records become tables, and the rest a card under its `title`. */
export function Rendered({ tool, data }: { tool: string; data: unknown }) {
  if (isRows(data)) return <RowsTable label={tool} rows={data} />;
  if (!isRecord(data) || isMedia(data)) return <Value value={data} />;
  const title = typeof data.title === "string" ? data.title : undefined;
  const entries = Object.entries(data);
  const rest = entries.filter(([key, value]) => !isRows(value) && !(title && key === "title"));
  return (
    <>
      {(title || rest.length > 0) && (
        <div class="card padded stack clipped">
          {title && (
            <strong class="headline">
              <Text>{title}</Text>
            </strong>
          )}
          {rest.length > 0 && <Value value={Object.fromEntries(rest)} />}
        </div>
      )}
      {entries.map(([key, value]) => isRows(value) && <RowsTable key={key} label={key} rows={value} />)}
    </>
  );
}
