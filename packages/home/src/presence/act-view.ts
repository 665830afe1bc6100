import type { Json } from "@vyre/contract";
import type { Staged } from "@vyre/installer";
import type { Core } from "../core.js";
import type { Card, Cards, HoldView } from "../operations/hold-card.js";
import { everyEntry } from "../operations/lookup.js";
import type { Passkeys } from "./passkeys.js";
import type { Parked } from "./presence.js";
import { withoutSecrets } from "./secrets.js";

/** A parked act as the person sees it. It holds no secret. */
export interface ActView {
  operation: string;
  input: Record<string, unknown>;
  expiresAt: number;
  /** The hold that it decides. */
  hold?: HoldView;
  /** The Gate's card, when it calls an outward tool. */
  card?: Card;
  /** The copy that it installs. */
  staged?: Staged;
  /** What its input names only by an id. */
  subject?: unknown;
}

/** Makes the function that shows a parked act. */
export function createActViews(
  { gate, services, modules, host }: Pick<Core, "gate" | "services" | "modules" | "host">,
  cards: Cards,
  passkeys: Passkeys,
): (act: Parked) => ActView {
  function about({ operation, entrance }: Parked, input: Record<string, unknown>): Partial<ActView> {
    const withId = <Row extends { id: unknown }>(rows: Row[]) => rows.find(({ id }) => id === input.id);
    switch (operation) {
      case "gate.approve":
      case "gate.dismiss":
        return { hold: cards.viewOf(gate.holds.get(String(input.id)), input.edit as Json | undefined) };
      case "module.add":
      case "module.update":
        return { staged: modules.staged(String(input.id)) };
      case "call": {
        const tool = host.tool(String(input.tool));
        return { card: (tool && cards.previewOf(tool, (input.input ?? {}) as Json, entrance)) ?? undefined };
      }
      case "command.run": {
        const commands = modules.get(String(input.module))?.manifest.does?.commands;
        return { subject: { tool: commands?.find(({ verb }) => verb === input.verb)?.tool } };
      }
      case "refusals.allow": {
        const refusal = withId(gate.refusals.list());
        return { subject: refusal && { agent: refusal.agent, tool: refusal.tool, input: refusal.input } };
      }
      case "undo.run":
        return { subject: services.undo.get(Number(input.id))?.inverse };
      case "memory.forget":
        return { subject: withId(services.memory.list({ before: Number(input.id) + 1, limit: 1 }))?.text };
      case "passkey.remove":
        return { subject: withId(passkeys.list())?.name };
      default:
        return {};
    }
  }

  // A key that names no setting may be a slip of the finger for a secret one.
  const isSecretSetting = (key: unknown): boolean =>
    !everyEntry(modules).some((entry) => entry.key === key && !entry.secret);
  return (act) => {
    const { operation, expiresAt } = act;
    const input = withoutSecrets(operation, Object(act.input), isSecretSetting);
    return { operation, input, expiresAt, ...about(act, input) };
  };
}
