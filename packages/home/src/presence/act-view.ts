import type { Json } from "@vyre/contract";
import type { Staged } from "@vyre/installer";
import { ownSettings } from "@vyre/services";
import { type Card, type HoldView, previewOf, viewOf } from "../operations/hold-card.js";
import { findTool } from "../operations/lookup.js";
import type { Parts } from "../parts.js";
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

function about(parts: Parts, { operation, entrance }: Parked, input: Record<string, unknown>): Partial<ActView> {
  const { gate, services, presence, modules } = parts;
  const withId = <Row extends { id: unknown }>(rows: Row[]) => rows.find(({ id }) => id === input.id);
  switch (operation) {
    case "gate.approve":
    case "gate.dismiss":
      return { hold: viewOf(parts, gate.holds.get(String(input.id))) };
    case "module.add":
    case "module.update":
      return { staged: modules.staged(String(input.id)) };
    case "call": {
      const tool = findTool(parts, String(input.tool));
      return { card: (tool && previewOf(parts, tool, (input.input ?? {}) as Json, entrance)) ?? undefined };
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
      return { subject: withId(presence.passkeys.list())?.name };
    default:
      return {};
  }
}

export function viewOfAct(parts: Parts, act: Parked): ActView {
  const { operation, expiresAt } = act;
  const settings = [
    ...Object.values(ownSettings()),
    ...parts.modules.all().flatMap((each) => each.manifest.settings ?? []),
  ];
  // A key that names no setting may be a slip of the finger for a secret one.
  const isSecretSetting = (key: unknown): boolean => !settings.some((entry) => entry.key === key && !entry.secret);
  const input = parts.vault.scrub(withoutSecrets(operation, Object(act.input), isSecretSetting));
  return { operation, input, expiresAt, ...about(parts, act, input) };
}
