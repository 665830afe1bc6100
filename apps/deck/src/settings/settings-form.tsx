import type { SettingRow } from "@vyre/services";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Field } from "../form/field.js";
import { sameJson } from "../form/shape.js";
import { Button } from "../ui/button.js";
import { Callout, Problem } from "../ui/callout.js";
import { Form, Input } from "../ui/form.js";
import { toast } from "../ui/toasts.js";
import { useAct } from "../ui/use-act.js";
import { plain } from "../value/pieces.js";
import { Text } from "../value/text.js";
import { schemaOf } from "./setting-schema.js";

function Setting({ row }: { row: SettingRow }) {
  const { key, label, level, secret, help, apply = "live", confirm, security } = row;
  const [value, setValue] = useState<unknown>(row.value ?? undefined);
  const [isTyped, setTyped] = useState(false);
  const reset = useAct();
  async function save(data: FormData, form: HTMLFormElement): Promise<void> {
    await perform("settings.set", secret ? { key, text: String(data.get("secret")) } : { key, value });
    if (secret) form.reset();
    setTyped(false);
    toast(apply === "live" ? `Saved ${key}` : `Saved ${key}. It applies when the module next starts`);
  }
  const isChanged = secret ? isTyped : !sameJson(value ?? null, row.value);
  return (
    <li class="setting" onInput={() => setTyped(true)}>
      <Form submit={isChanged ? "Save" : undefined} onSubmit={save}>
        {secret ? (
          <Input
            name="secret"
            label={plain(label)}
            help={help && plain(help)}
            secret
            placeholder={row.value ? "Set, and hidden" : "Not set"}
          />
        ) : (
          <Field
            name={label}
            schema={schemaOf(row)}
            labels={row.labels ?? { true: "On", false: "Off" }}
            value={value}
            required
            onChange={setValue}
          />
        )}
        {isChanged && Boolean(confirm || security) && (
          <Callout tone="wait">
            <Text>
              {typeof confirm === "string" ? confirm : `Only you can change ${key}. Check the value before you save.`}
            </Text>
          </Callout>
        )}
        <Problem failure={reset.failure} />
      </Form>
      {level !== "default" && (
        <Button
          kind="quiet"
          label={`Reset ${key}`}
          busy={reset.busy}
          onClick={() => reset.run(() => perform("settings.reset", { key, level }))}
        >
          Reset
        </Button>
      )}
    </li>
  );
}

function Rows({ rows }: { rows: SettingRow[] }) {
  return (
    <ul class="card rows">
      {rows.map((row) => (
        // A value that changes elsewhere starts its form afresh.
        <Setting key={JSON.stringify([row.key, row.value])} row={row} />
      ))}
    </ul>
  );
}

/** A form for each setting, by `group`, with the advanced ones folded away. */
export function SettingsForm({ settings }: { settings: SettingRow[] }) {
  const usual = settings.filter(({ advanced }) => !advanced);
  const groups = [...new Set(usual.map(({ group }) => group))];
  return (
    <div class="stack">
      {groups.map((name) => (
        <div class="section" key={name}>
          {name && groups.length > 1 && <strong class="muted small">{plain(name)}</strong>}
          <Rows rows={usual.filter(({ group }) => group === name)} />
        </div>
      ))}
      {usual.length < settings.length && (
        <details>
          <summary>Advanced</summary>
          <Rows rows={settings.filter(({ advanced }) => advanced)} />
        </details>
      )}
    </div>
  );
}
