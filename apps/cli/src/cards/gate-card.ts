import type { Card, HoldView } from "@vyre/daemon/client";
import type { Session } from "../frame/session.js";
import { moment } from "../terminal/words.js";
import { drawCard, type Row } from "./card.js";

const OUTCOMES = {
  running: "Approved, and running now.",
  done: "Approved and done.",
  failed: "Approved, but it failed.",
  unknown: "Approved, but it may or may not have happened. It will not be sent again: check with the other side.",
};

const asJson = (value: unknown) => value !== undefined && JSON.stringify(value);

function requestRows({ requests }: Card, verb: string): Row[][] {
  return requests.map(({ line, fields, headers, notes }, index) => [
    { label: requests.length > 1 ? `${verb} ${index + 1}` : verb, lines: [line] },
    { label: "", fields },
    { label: "", lines: notes },
    { label: "Headers", fields: headers },
  ]);
}

function actRows(card: Card, { edited = false, verb = "Sends" } = {}): Row[][] {
  const keys = card.credentials.map(({ id, hosts }) => `${id}, for ${hosts.join(", ") || "no host"}`);
  const differences = card.differences.map(
    ({ path, approved = "absent", actual = "absent" }) => `${path} is ${actual}. Approved: ${approved}`,
  );
  return [
    [{ label: edited ? "Your edit" : "With", warn: edited, fields: card.fields }],
    ...requestRows(card, verb),
    [
      { label: "Differs", warn: true, lines: differences },
      { label: "During", lines: [card.during?.text] },
      { label: "", fields: card.during?.fields ?? [] },
    ],
    [
      { label: "Asked by", lines: [card.who] },
      { label: "Goes to", lines: card.to },
      { label: "Can use key", lines: keys },
      { label: "Can read", lines: card.reads },
    ],
    [
      {
        label: "Module says",
        lines: card.moduleWords.map(({ module, label, text }) => `"${text}" (${label}, by ${module})`),
      },
      { label: "Hook heard", lines: card.heard.map((words) => `"${words}"`) },
    ],
    [{ label: "Take care", warn: true, lines: card.warnings }],
  ];
}

function standing({ state, outcome = "running", expiresAt }: HoldView): string {
  return {
    held: `Nothing has been sent. It waits until ${moment(expiresAt)}.`,
    approved: OUTCOMES[outcome],
    rejected: "Rejected. Nothing was sent.",
    expired: "Expired. Nothing was sent.",
  }[state];
}

/** A hold in full, with the edit and the request rule that the person is about to approve, if any. */
export function holdCard(
  session: Session,
  hold: HoldView,
  { edited, always }: { edited?: boolean; always?: string } = {},
): string[] {
  const { card, result } = hold;
  const history: Row[] = [
    { label: "Edited from", lines: [asJson(edited ? hold.content : hold.original)] },
    { label: "From now on", warn: true, lines: [always] },
    {
      label: "Decided",
      lines: [hold.decidedAt !== undefined && moment(hold.decidedAt) + (hold.by ? `, by ${hold.by}` : "")],
    },
    { label: "Reason", lines: [hold.reason] },
    { label: "Outcome", lines: [card.account] },
    {
      label: "Result",
      lines: [result?.error ? `${result.error.code}: ${result.error.message}` : asJson(result?.data)],
    },
  ];
  const groups = [
    ...actRows(card, { edited, verb: { held: "Sends", approved: "Sent" }[hold.state as string] ?? "Not sent" }),
    history,
  ];
  return drawCard(session, { title: `${hold.id}  ${card.does}`, groups, footer: standing(hold) });
}

/** The card of an outward call that the person is about to make themselves. */
export const callCard = (session: Session, card: Card): string[] =>
  drawCard(session, { title: card.does, groups: actRows(card), footer: "Nothing has been sent yet." });
