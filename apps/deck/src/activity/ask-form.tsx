import type { JsonSchema, ToolInfo } from "@vyre/contract";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Field } from "../form/field.js";
import { shapeOf } from "../form/shape.js";
import { Form, Input } from "../ui/form.js";
import { Select } from "../ui/select.js";
import { plain } from "../value/pieces.js";

/** How one argument is bound. One that has no term must be left out of a call. */
interface Term {
  rule: string;
  value?: unknown;
}

const PER_DAY = { type: "integer", minimum: 1 };
const isNumber = (schema: JsonSchema): boolean => shapeOf(schema, undefined).kind === "number";

function Terms({ tool, onDone }: { tool: ToolInfo; onDone(): void }) {
  const shape = shapeOf(tool.input, undefined);
  const { properties, required } = shape.kind === "object" ? shape : { properties: [], required: [] as unknown[] };
  const [terms, setTerms] = useState(() => {
    const needed = properties.filter(([key]) => required.includes(key));
    return new Map<string, Term>(
      needed.map(([key, schema]) => [key, { rule: isNumber(schema) ? "up to" : "exactly" }]),
    );
  });
  const [perDay, setPerDay] = useState<unknown>(1);

  async function add(data: FormData): Promise<void> {
    const ruled = (wanted: string) =>
      [...terms].flatMap(([key, { rule, value }]) => (rule === wanted ? [[key, value] as const] : []));
    await perform("asks.add", {
      tool: tool.name,
      standing: true,
      input: Object.fromEntries(ruled("exactly")),
      max: Object.fromEntries(ruled("up to")) as Record<string, number>,
      free: ruled("anything").map(([key]) => key),
      perDay: Number(perDay),
      agent: String(data.get("agent")) || undefined,
    });
    onDone();
  }

  return (
    <Form submit="Allow" onSubmit={add}>
      {properties.map(([key, schema]) => {
        const term = terms.get(key) ?? { rule: "" };
        const change = (next: Partial<Term>): void => setTerms(new Map(terms).set(key, { ...term, ...next }));
        return (
          <div class="filters" key={key}>
            <Select
              label={`${plain(key)} may be`}
              none={required.includes(key) ? undefined : "left out"}
              options={isNumber(schema) ? ["up to", "exactly", "anything"] : ["exactly", "anything"]}
              value={term.rule}
              onChange={(rule) => change({ rule })}
            />
            {(term.rule === "exactly" || term.rule === "up to") && (
              <Field name={key} schema={schema} value={term.value} required onChange={(value) => change({ value })} />
            )}
          </div>
        );
      })}
      <div class="filters">
        <Input name="agent" label="Only for the agent" optional placeholder="kit" />
        <Field name="Times a day" schema={PER_DAY} value={perDay} required onChange={setPerDay} />
      </div>
    </Form>
  );
}

export function AskForm({ tools, onDone }: { tools: ToolInfo[]; onDone(): void }) {
  const [name, setName] = useState(tools[0]?.name ?? "");
  const tool = tools.find((each) => each.name === name);
  return (
    <div class="padded stack">
      <Select label="Tool" options={tools.map((each) => each.name)} value={name} onChange={setName} />
      {tool && <Terms key={name} tool={tool} onDone={onDone} />}
    </div>
  );
}
