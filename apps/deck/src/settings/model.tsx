import type { Output } from "@vyre/daemon/client";
import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Field } from "../form/field.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input, typed } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { RemoveButton } from "../ui/remove-button.js";
import { Select } from "../ui/select.js";
import { toast } from "../ui/toasts.js";
import { Text } from "../value/text.js";

const PRICE = { type: "number", minimum: 0, description: "Dollars for a million tokens. 0 if it is free." };

export function ModelDialog({ model, onClose }: { model?: Output<"model.show">["model"]; onClose(): void }) {
  const [provider, setProvider] = useState<"anthropic" | "openai">(model?.provider ?? "anthropic");
  const [input, setInput] = useState<unknown>(model?.inputUsdPerMillion);
  const [output, setOutput] = useState<unknown>(model?.outputUsdPerMillion);
  async function save(data: FormData): Promise<void> {
    await perform("model.set", {
      provider,
      model: typed(data, "model"),
      baseUrl: typed(data, "baseUrl") ?? "",
      key: typed(data, "key"),
      inputUsdPerMillion: Number(input),
      outputUsdPerMillion: Number(output),
    });
    toast("The model is set");
    onClose();
  }
  return (
    <Dialog title="The model" onClose={onClose}>
      <div class="padded">
        <Form submit="Save" focus onSubmit={save}>
          <div class="filters">
            <Select label="Kind of API" options={["anthropic", "openai"]} value={provider} onChange={setProvider} />
            <Input name="model" label="Model's name" initial={model?.model} />
          </div>
          <Input
            name="baseUrl"
            label="Base URL"
            optional
            initial={model?.baseUrl}
            help="For a compatible server, such as one on this machine."
          />
          <Input
            name="key"
            label="Key"
            secret
            optional
            placeholder={model?.hasKey ? "Kept, unless the address changes" : undefined}
          />
          <div class="filters">
            <Field name="Input price" schema={PRICE} value={input} required onChange={setInput} />
            <Field name="Output price" schema={PRICE} value={output} required onChange={setOutput} />
          </div>
        </Form>
      </div>
    </Dialog>
  );
}

export function Model() {
  const [isSetting, setSetting] = useState(false);
  return (
    <Section title="Model" lead="Modules with a daily cap may ask it questions. They never see its key.">
      <Loaded from={useRead("model.show", {})}>
        {({ model }) => (
          <div class="card rows">
            <div class="item">
              {model ? (
                <div class="grow">
                  <strong>
                    <Text>{model.model}</Text>
                  </strong>
                  <p class="muted small">
                    <Text>{model.baseUrl ?? model.provider}</Text> · ${model.inputUsdPerMillion} in and $
                    {model.outputUsdPerMillion} out, for a million tokens
                  </p>
                </div>
              ) : (
                <p class="grow muted">None is set.</p>
              )}
              {model && (
                <RemoveButton what="the model" onRemove={() => perform("model.remove", {})}>
                  Its key goes too, and no module can ask a model until you set one.
                </RemoveButton>
              )}
              <Button onClick={() => setSetting(true)}>{model ? "Change" : "Set the model"}</Button>
              {isSetting && <ModelDialog model={model} onClose={() => setSetting(false)} />}
            </div>
          </div>
        )}
      </Loaded>
    </Section>
  );
}
