import { type Answer, toFailure, visible } from "@vyre/contract";
import { holdCard } from "../cards/gate-card.js";
import { type Lines, print, request, session } from "../frame/session.js";
import { consent } from "../terminal/prompts.js";

const wentWell = ({ error, account }: Answer): boolean => (account ? account.outcome === "done" : !error);

/** What came of one approval among others. */
export function answerLines({ id, ...answer }: Answer & { id: string }): Lines {
  const { error, account, held } = answer;
  const { good, bad, warn } = session.paint;
  const word = held ? warn("held") : wentWell(answer) ? good("done") : bad(account?.outcome ?? "error");
  const why = [error?.message, account?.text ?? (held && `It waits as ${held}.`)].filter(Boolean);
  return [`${visible(id)}: ${word}`, why.map((text) => `  ${visible(String(text))}`)];
}

/** Shows every card, asks once, and approves exactly those. An unknown id stops it before anything runs. */
export async function approveSeveral(ids: string[], yes: boolean | undefined): Promise<void> {
  const holds = await Promise.all(ids.map(async (id) => (await request("gate.show", { id })).hold));
  const card = holds.map((hold) => [holdCard(session, hold), ""]);
  await consent(session, {
    card,
    question: `Approve these ${ids.length} holds?`,
    act: `approve ${ids.join(", ")}`,
    yes,
  });
  const json = await request("gate.approveMany", { ids }, `Running ${ids.length} holds`);
  print({ json, ok: json.answers.every(wentWell), text: json.answers.map(answerLines) });
}

/** Rejects each that still waits, and says what had become of any other. */
export async function rejectSeveral(ids: string[], reason: string | undefined): Promise<void> {
  // A daemon that cannot be reached is one failure, with its own exit code.
  await request("gate.list", { limit: 1 });
  const answers = [];
  for (const id of ids) {
    const error = await request("gate.reject", { id, reason }).then(() => undefined, toFailure);
    answers.push({ id, error });
  }
  const text = answers.map(({ id, error }) => visible(error ? error.message : `Rejected ${id}. Nothing was sent.`));
  print({ json: { answers }, ok: answers.every(({ error }) => !error), text });
}
