import { type Archive, backUp } from "../backup/backup.js";
import type { Restored } from "../backup/restore.js";
import type { Changes } from "../changes.js";
import type { Core } from "../core.js";
import { createActViews } from "../presence/act-view.js";
import { presenceOperations } from "../presence/operations.js";
import type { Presence } from "../presence/presence.js";
import { activityOperations } from "./activity.js";
import { askOperations } from "./asks.js";
import { backupOperations } from "./backups.js";
import { callOperations } from "./calls.js";
import { commandOperations } from "./commands.js";
import { connectionOperations } from "./connections.js";
import { doctorOperations } from "./doctor.js";
import { gateOperations } from "./gate.js";
import { createCards } from "./hold-card.js";
import { hostOperations } from "./hosts.js";
import { loginOperations } from "./logins.js";
import { missingOperations } from "./missing.js";
import { modelOperations } from "./model.js";
import { moduleOperations } from "./modules.js";
import type { Signatures } from "./operation.js";
import { profileOperations } from "./profiles.js";
import { serverOperations } from "./servers.js";
import { settingOperations } from "./settings.js";
import { severalHoldOperations } from "./several-holds.js";
import { slotOperations } from "./slots.js";
import { streamOperations } from "./streams.js";
import { vaultOperations } from "./vault.js";
import { watcherOperations } from "./watchers.js";

/** Everything that the person can do, from a program, the CLI and the Deck alike. No agent reaches any of it. */
export function createOperations(
  core: Core,
  presence: Presence,
  changes: Changes,
  closing: AbortSignal,
  restore: (archive: Archive) => Promise<Restored>,
) {
  const cards = createCards(core);
  return {
    ...activityOperations(core),
    ...askOperations(core, presence),
    ...backupOperations((archive) => backUp(core, archive), restore),
    ...callOperations(core, cards),
    ...commandOperations(core),
    ...connectionOperations(core),
    ...doctorOperations(core, presence),
    ...gateOperations(core, cards),
    ...hostOperations(core, presence),
    ...missingOperations(core),
    ...loginOperations(core, closing),
    ...modelOperations(core),
    ...moduleOperations(core),
    ...serverOperations(core),
    ...presenceOperations(core, presence, createActViews(core, cards, presence.passkeys)),
    ...profileOperations(core),
    ...settingOperations(core),
    ...severalHoldOperations(core),
    ...slotOperations(core),
    ...streamOperations(core, changes, closing),
    ...vaultOperations(core),
    ...watcherOperations(core),
  };
}

/** The input and output of each operation, by name. */
export type Operations = Signatures<ReturnType<typeof createOperations>>;

/** The operations that answer with a stream. */
export type StreamName = keyof ReturnType<typeof streamOperations>;
/** The operations that answer once. */
export type RequestName = Exclude<keyof Operations, StreamName>;

/** What an operation takes. */
export type Input<Name extends keyof Operations> = Operations[Name]["input"];
/** What an operation answers. */
export type Output<Name extends RequestName> = Operations[Name]["output"];
/** What a stream yields. */
export type Item<Name extends StreamName> = Operations[Name]["output"] extends AsyncIterable<infer T> ? T : never;
