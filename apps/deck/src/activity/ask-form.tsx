import type { JsonSchema, ToolInfo } from "@vyre/contract";
import type { Input as InputOf } from "@vyre/daemon/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Field } from "../form/field.js";
import { shapeOf } from "../form/shape.js";
import { Callout } from "../ui/callout.js";
import { Form } from "../ui/form.js";
import { Select } from "../ui/select.js";
import { plain } from "../value/pieces.js";
import { Text } from "../value/text.js";
import { allowance } from "./ask-words.js";

/** How one argument is bound. One that has no term must be left out of a call. */
interface Term {
  rule: "" | "exactly" | "up to" | "one of" | "anything";
  value?: unknown;
  values?: unknown;
  total?: unknown;
}

type Bounds = Omit<InputOf<"asks.add">, "tool" | "standing" | "request">;

export const PER_DAY = { type: "integer", minimum: 1 };
const TOTAL = { type: "number", minimum: 0 };
const isNumber = (schema: JsonSchema): boolean => shapeOf(schema, undefined).kind === "number";

function boundsOf(terms: Map<string, Term>): Bounds {
  const ruled = <Value,>(wanted: Term["rule"], part: keyof Term) =>
    Object.fromEntries(
      [...terms].flatMap(([key, term]) =>
        term.rule === wanted && term[part] !== undefined ? [[key, term[part] as Value]] : [],
      ),
    );
  return {
    input: ruled("exactly", "value"),
    max: ruled<number>("up to", "value"),
    total: ruled<number>("up to", "total"),
    oneOf: ruled<unknown[]>("one of", "values"),
    free: Object.keys(ruled("anything", "rule")),
  };
}

interface TermProps {
  name: string;
  schema: JsonSchema;
  required: boolean;
  term: Term;
  onChange(term: Term): void;
}

function Argument({ name, schema, required, term, onChange }: TermProps) {
  const { rule, value, values = value === undefined ? undefined : [value], total } = term;
  const change = (next: Partial<Term>): void => onChange({ ...term, ...next });
  return (
    <div class="term">
      <Select
        label={`${plain(name)} may be`}
        none={required ? undefined : "left out"}
        options={[...(isNumber(schema) ? (["up to"] as const) : []), "exactly", "one of", "anything"]}
        value={rule}
        onChange={(rule) => change({ rule, ...(rule === "one of" && { values }) })}
      />
      {(rule === "exactly" || rule === "up to") && (
        <Field name={name} schema={schema} value={value} required onChange={(value) => change({ value })} />
      )}
      {rule === "up to" && (
        <Field name="Daily total" schema={TOTAL} value={total} onChange={(total) => change({ total })} />
      )}
      {rule === "one of" && (
        <Field
          name={name}
          schema={{ type: "array", items: schema }}
          value={values}
          required
          onChange={(values) => change({ values })}
        />
      )}
    </div>
  );
}

interface Props {
  tool: string;
  schema: JsonSchema;
  /** The call to begin from. Each of its arguments starts fixed. */
  like?: { input: object; agent?: string };
  submit: string;
  actions?: ComponentChildren;
  onSubmit(bounds: Bounds): Promise<unknown>;
}

/** The terms of a standing ask, and under them in a sentence what they come to. */
export function TermsForm({ tool, schema, like, submit, actions, onSubmit }: Props) {
  const shape = shapeOf(schema, undefined);
  const { properties, required } = shape.kind === "object" ? shape : { properties: [], required: [] as unknown[] };
  const given = Object.entries(like?.input ?? {});
  const schemas = new Map<string, JsonSchema>([...given.map(([key]) => [key, {}] as const), ...properties]);
  const [terms, setTerms] = useState(() => {
    const needed = properties.filter(([key]) => required.includes(key));
    return new Map<string, Term>([
      ...needed.map(([key, its]): [string, Term] => [key, { rule: isNumber(its) ? "up to" : "exactly" }]),
      ...given.map(([key, value]): [string, Term] => [key, { rule: "exactly", value }]),
    ]);
  });
  const [perDay, setPerDay] = useState<unknown>(1);
  const [agent, setAgent] = useState(like?.agent);
  const bounds = { ...boundsOf(terms), perDay: Number(perDay), agent };

  return (
    <Form submit={submit} focus={like !== undefined} actions={actions} onSubmit={() => onSubmit(bounds)}>
      {[...schemas].map(([key, its]) => (
        <Argument
          key={key}
          name={key}
          schema={its}
          required={required.includes(key)}
          term={terms.get(key) ?? { rule: "" }}
          onChange={(term) => setTerms(new Map(terms).set(key, term))}
        />
      ))}
      <div class="term">
        <Field name="Times a day" schema={PER_DAY} value={perDay} required onChange={setPerDay} />
        <Field
          name="Only for the agent"
          schema={{ type: "string" }}
          value={agent}
          onChange={(name) => setAgent(String(name ?? "").trim() || undefined)}
        />
      </div>
      <Callout tone="wait">
        <Text>{allowance({ tool, ...bounds })}</Text>
      </Callout>
    </Form>
  );
}

export function AskForm({ tools, onDone }: { tools: ToolInfo[]; onDone(): void }) {
  const [name, setName] = useState(tools[0]?.name ?? "");
  const tool = tools.find((each) => each.name === name);
  const add = (bounds: Bounds) => perform("asks.add", { tool: name, standing: true, ...bounds }).then(onDone);
  return (
    <div class="padded stack">
      <Select label="Tool" options={tools.map((each) => each.name)} value={name} onChange={setName} />
      {tool && <TermsForm key={name} tool={name} schema={tool.input} submit="Allow" onSubmit={add} />}
    </div>
  );
}
