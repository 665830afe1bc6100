import type { Output } from "@vyre/daemon/client";
import type { Session } from "../frame/session.js";
import { drawCard, type Row } from "./card.js";

type Staged = Output<"module.stage">;
type InstallCard = Staged["card"];
type Line = InstallCard["sections"][number]["lines"][number];

const item = ({ text, says }: Line) => ({ text, quote: says });

const origin = ({ source, hash }: InstallCard): Row[] => [
  { label: "From", lines: [source] },
  { label: "Files", lines: [hash] },
];

const FOOTER = "Words in quotes are the module's own.";

/** Everything that a module may do. */
export function installCard(session: Session, card: InstallCard, more: Row[] = []): string[] {
  const sections = card.sections.map(({ title, warn, lines }): Row[] => [
    { label: title, warn, items: lines.map(item) },
  ]);
  return drawCard(session, {
    title: `${card.module} ${card.version}`,
    subtitle: `"${card.says}"`,
    groups: [...sections, [...origin(card), ...more]],
    footer: FOOTER,
  });
}

/** Only what an update adds to what the installed version may do. */
export function updateCard(session: Session, { card, from, widened }: Staged): string[] {
  return drawCard(session, {
    title: `${card.module} ${from} to ${card.version}`,
    groups: [[{ label: "It could do more than it can now", warn: true, items: widened.map(item) }], origin(card)],
    footer: FOOTER,
  });
}
