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

function actRows(card: Card, edit?: unknown): Row[][] {
  const keys = card.credentials.map(
    ({ id, hosts }) => `${id}, ${hosts.length > 0 ? `for ${hosts.join(", ")}` : "not set"}`,
  );
  const content: Row[] = [{ label: edit === undefined ? "With" : "Proposed", fields: card.fields }];
  return [
    [...content, { label: "Your edit", warn: true, lines: [asJson(edit)] }],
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

/** A hold in full, with the person's edit if they are about to approve one. */
export function holdCard(session: Session, hold: HoldView, edit?: unknown): string[] {
  const { card, result } = hold;
  const history: Row[] = [
    { label: "Edited from", lines: [asJson(hold.original)] },
    { label: "Decided", lines: [hold.decidedAt !== undefined && moment(hold.decidedAt)] },
    { label: "Reason", lines: [hold.reason] },
    { label: "Sent", lines: [asJson(hold.sent?.content)] },
    {
      label: "Result",
      lines: [result?.error ? `${result.error.code}: ${result.error.message}` : asJson(result?.data)],
    },
  ];
  const groups = [...actRows(card, edit), history];
  return drawCard(session, { title: `${hold.id}  ${card.does}`, groups, footer: standing(hold) });
}

/** The card of an outward call that the person is about to make themselves. */
export const callCard = (session: Session, card: Card): string[] =>
  drawCard(session, { title: card.does, groups: actRows(card), footer: "Nothing has been sent yet." });
