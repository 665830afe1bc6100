import { toFailure, VyreError, visible } from "@vyre/contract";
import type { Input, Output as Reply } from "@vyre/daemon/client";
import { installCard, updateCard } from "../../cards/install-card.js";
import type { Output, Session } from "../../frame/session.js";
import { type Consent, consent } from "../../terminal/prompts.js";

type Staged = Reply<"module.stage">;

async function stage(session: Session, input: Input<"module.stage">): Promise<Staged> {
  const doing = "Copying the module, checking it, and trying it in the sandbox";
  return warnOf(session, await session.request("module.stage", { ...input, cwd: process.cwd() }, doing));
}

/** Prints the warnings of a staged copy. */
export function warnOf(session: Session, staged: Staged): Staged {
  session.note(staged.warnings.map((line) => `${session.paint.warn("warning")}: ${visible(line)}`));
  return staged;
}

/** Drops the staged copy when the person does not agree. After that it stays, since a passkey may yet confirm it. */
async function agree(session: Session, { id }: Staged, asked: Consent): Promise<void> {
  try {
    await consent(session, asked);
  } catch (error) {
    await session.request("module.discard", { id });
    throw error;
  }
}

/** Stages a module, shows its card, and installs those very files once the person agrees. */
export async function install(
  session: Session,
  { yes, ...from }: { source: string; trusted?: boolean; yes?: boolean },
) {
  return addStaged(session, await stage(session, from), yes);
}

/** The same for what is staged already. */
export async function addStaged(session: Session, staged: Staged, yes?: boolean) {
  const [card, act] = [installCard(session, staged.card), `add ${staged.module}`];
  await agree(session, staged, { card, question: `Add ${staged.module}?`, act, yes });
  return session.request("module.add", { id: staged.id }, "Installing");
}

/** The same for an update, which asks only when it widens. */
export async function update(
  session: Session,
  { yes, ...from }: Input<"module.stage"> & { yes?: boolean },
): Promise<Output> {
  return updateStaged(session, await stage(session, from), yes);
}

/** The same for what is staged already. */
export async function updateStaged(session: Session, staged: Staged, yes?: boolean): Promise<Output> {
  const { id, module, version, widened } = staged;
  if (staged.unchanged) {
    await session.request("module.discard", { id });
    return { json: { module, version, widened }, text: `${module} ${visible(version)} has not changed.` };
  }
  if (widened.length > 0) {
    const act = `update ${module} although it widens (${widened.map(({ text }) => text).join("; ")})`;
    await agree(session, staged, { card: updateCard(session, staged), question: `Update ${module}?`, act, yes });
  }
  const before = (await session.request("module.show", { name: module })).module.hash;
  const json = await session.request("module.update", { id, consent: widened.length > 0 }, "Updating");
  return {
    json,
    text:
      staged.card.hash === before && widened.length === 0
        ? `Installed ${module} ${visible(version)} again.`
        : [visible(`Updated ${module} from ${json.from} to ${version}.`), `To go back: vyre module rollback ${module}`],
  };
}

/** Goes back a version. The daemon says when that needs consent, and why. */
export async function rollback(
  session: Session,
  { yes, ...named }: { name: string; restoreData?: boolean; yes?: boolean },
): Promise<Output> {
  const attempt = (agreed: boolean) => session.request("module.rollback", { ...named, consent: agreed }, "Going back");
  const json = await attempt(yes === true).catch(async (error: unknown) => {
    const { code, message } = toFailure(error);
    if (code !== "needs_yes") throw error;
    if (!session.canAsk) throw new VyreError(code, `${message}. Agree with --yes`);
    await consent(session, { card: visible(message), question: "Go back?", act: "go back", yes });
    return attempt(true);
  });
  const { module, version, from, keptAside } = json;
  return {
    json,
    text: [
      visible(`${module} is back from ${from} to ${version}.`),
      keptAside && visible(`The newer data is kept in ${keptAside}`),
    ],
  };
}
