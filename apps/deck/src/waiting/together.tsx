import { type Answer, type Failure, toFailure } from "@vyre/contract";
import { useEffect, useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/callout.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Input } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { toast } from "../ui/toasts.js";
import { HoldCard } from "./hold-card.js";
import { useHold } from "./use-hold.js";

export type Answers = ({ id: string } & Pick<Answer, "error" | "account">)[];

/** Why one of several did not end as asked, if it did not. The Gate's account decides, whatever the tool answered. */
export function shortfall({ id, error, account }: Answers[number]): Failure | undefined {
  if (account)
    return account.outcome === "done" ? undefined : { code: account.outcome, message: `${id}: ${account.text}` };
  return error && { ...error, message: `${id}: ${error.message}` };
}

interface Props {
  /** Fixed when the dialog opens: a hold that arrives later is never among them. */
  ids: string[];
  verb: "Approve" | "Reject";
  onClose(): void;
}

function Member({ id }: { id: string }) {
  return <Loaded from={useHold(id)}>{(hold) => <HoldCard hold={hold} inert />}</Loaded>;
}

/** The cards of holds that are decided together. */
export function Members({ ids }: { ids: string[] }) {
  return (
    <div class="stack members">
      {ids.map((id) => (
        <Member key={id} id={id} />
      ))}
    </div>
  );
}

/** A line for each hold of several that did not end as asked. */
export function Shortfalls({ answers }: { answers: Answers }) {
  return answers.map((answer) => <Problem key={answer.id} failure={shortfall(answer)} />);
}

/** Several holds, each on its whole card, and under the last of them the one button that decides them all. */
export function Together({ ids, verb, onClose }: Props) {
  const [answers, setAnswers] = useState<Answers>();
  const these = ids.length === 1 ? "this hold" : `these ${ids.length} holds`;
  const reject = (id: string, reason?: string) =>
    perform("gate.reject", { id, reason }).then(
      () => ({ id }),
      (error) => ({ id, error: toFailure(error) }),
    );
  async function decide(data: FormData): Promise<void> {
    const ended: Answers =
      verb === "Approve"
        ? (await perform("gate.approveMany", { ids })).answers
        : await Promise.all(ids.map((id) => reject(id, String(data.get("reason")) || undefined)));
    const short = ended.filter(shortfall).length;
    setAnswers(ended);
    if (short > 0) toast(`${short} of ${ids.length} did not go through`, "bad");
    else toast(`${verb === "Approve" ? "Approved" : "Rejected"} ${ids.length === 1 ? ids[0] : `${ids.length} holds`}`);
  }
  // The person may have closed this dialog and opened another by the time that the answers come.
  useEffect(() => void (answers && !answers.some(shortfall) && onClose()), [answers]);
  return (
    <Dialog title={`${verb} ${these}`} onClose={onClose}>
      <div class="padded stack">
        <Members ids={ids} />
        {answers ? (
          <Shortfalls answers={answers} />
        ) : (
          <Form
            submit={`${verb} ${these}`}
            working="One after another"
            actions={<Button onClick={onClose}>Back</Button>}
            onSubmit={decide}
          >
            {verb === "Reject" && <Input name="reason" label="Reason" optional help="Whoever asked can read it." />}
          </Form>
        )}
      </div>
    </Dialog>
  );
}
