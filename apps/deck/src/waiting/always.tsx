import type { HoldView, Input } from "@vyre/daemon/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PER_DAY, TermsForm } from "../activity/ask-form.js";
import { allowance } from "../activity/ask-words.js";
import { useRead } from "../daemon/use-read.js";
import { Field } from "../form/field.js";
import { Callout } from "../ui/callout.js";
import { Form } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Text } from "../value/text.js";

const SUBMIT = "Approve and allow";

interface Props {
  hold: HoldView;
  actions: ComponentChildren;
  onSubmit(terms: Omit<Input<"gate.approve">, "id">): Promise<unknown>;
}

/** Asks cover what agents call and modules propose, and rules cover requests. */
export const canBeAllowed = ({ kind, who, proposedBy }: HoldView): boolean =>
  kind === "vault" || (kind !== "connection" && (who === "agent" || proposedBy !== undefined));

/** The ask or rule that approving on these terms would add, as the daemon itself fills it in. */
export function Allowance({ terms }: { terms: Input<"gate.rule"> }) {
  return (
    <Loaded from={useRead("gate.rule", terms, [])}>
      {({ rule }) => (
        <Callout tone="wait">
          <Text>{allowance(rule)}</Text>
        </Callout>
      )}
    </Loaded>
  );
}

function RuleForm({ hold: { id }, actions, onSubmit }: Props) {
  const [typed, setTyped] = useState<unknown>();
  const perDay = typeof typed === "number" ? typed : undefined;
  return (
    <Form submit={SUBMIT} focus actions={actions} onSubmit={() => onSubmit({ perDay })}>
      <Field name="Times a day" schema={PER_DAY} value={typed} onChange={setTyped} />
      <Allowance terms={{ id, perDay }} />
    </Form>
  );
}

/** Approves a hold and allows its like from now on, on terms that are filled in from it and shown first. */
export function Always(props: Props) {
  const { kind, via, card, content, who, agent } = props.hold;
  if (kind === "vault") return <RuleForm {...props} />;
  const like = { input: Object(content), agent: who === "agent" ? agent : undefined };
  return (
    <TermsForm
      tool={via}
      schema={card.schema ?? {}}
      like={like}
      submit={SUBMIT}
      actions={props.actions}
      onSubmit={props.onSubmit}
    />
  );
}
