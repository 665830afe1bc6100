import { type Answer, visible } from "@vyre/contract";
import { CommandError } from "../frame/failure.js";
import type { Output, Session } from "../frame/session.js";
import { paragraph } from "./layout.js";
import { visibleLines } from "./words.js";

/** What a tool answered: its data, or where it waits, after the account of its writes. Its error is thrown. */
export function answerOutput({ paint }: Session, answer: Answer): Output {
  const { data, held, error, account } = answer;
  // A module chooses its own codes, so only the vault's, which it passes on, decides an exit code.
  if (error && account?.outcome !== "done") {
    const message = account ? `${error.message.replace(/\.$/, "")}. ${account.text}` : error.message;
    throw new CommandError(error.code, message, error.code === "locked" ? {} : { exit: 1 });
  }
  const told = account && `${paint.warn(held ? "held" : account.outcome)}: ${visible(account.text)}`;
  if (held === undefined) {
    const shown = error?.message ?? (typeof data === "string" ? data : JSON.stringify(data ?? null, null, 2));
    return {
      ok: !account || account.outcome === "done",
      json: { ...(error ? { error } : { data: data ?? null }), account },
      text: [told, visibleLines(shown)],
    };
  }
  const id = visible(held);
  return {
    json: { held, account },
    text: [
      told ?? `${paint.warn("held")}: nothing was sent. It waits at the Gate as ${id}.`,
      `Next: vyre gate approve ${id}`,
    ],
  };
}

/** Shows a module's next tip, if it has one that the person has not seen. */
export async function showTip(session: Session, module: string): Promise<void> {
  if (session.json) return;
  // The command's own work is done, and a missing tip must not make it look failed.
  const { tips } = await session.request("tips.take", { module }).catch(() => ({ tips: [] }));
  session.note(
    tips.flatMap(({ text }) =>
      paragraph(visible(`Tip from ${module}: ${text}`), session.width).map(session.paint.quiet),
    ),
  );
}
