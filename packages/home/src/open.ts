import type { Webhooks } from "@vyre/webhooks";
import { type Agents, createAgents } from "./agents.js";
import { rescuePasskeys } from "./backup/access.js";
import type { Archive } from "./backup/backup.js";
import type { Restored } from "./backup/restore.js";
import { createChanges } from "./changes.js";
import type { Core } from "./core.js";
import type { Operation } from "./operations/operation.js";
import { createPerform, type Perform } from "./operations/perform.js";
import { createOperations } from "./operations/table.js";
import { createPasskeys } from "./presence/passkeys.js";
import { createPresence, type Presence } from "./presence/presence.js";
import { createSessions, type Sessions } from "./presence/sessions.js";
import { recordRevoked } from "./revoked.js";
import { openTriggers } from "./triggers.js";

/** A home with its entrances, from when it opens until it closes or is restored. */
export interface OpenHome {
  core: Core;
  /** Why the real home cannot be opened, when this one only stands in for it until a restore. */
  damage?: unknown;
  agents: Agents;
  webhooks: Webhooks;
  presence: Presence;
  sessions: Sessions;
  operations: ReturnType<typeof createOperations>;
  /** Gives the person's way to these operations: the home's own, and any that its server adds. */
  entrance(operations: Record<string, Operation>): Perform;
  close(): Promise<void>;
}

/** All that a damaged home offers: a restore, and what it takes to confirm one. */
const RESCUE = /^(restore|down|changes|deck\.link|passkey\.(list|recover)|presence\.\w+)$/;

/** Puts the person's and the agents' entrances on a core: that of `home`, or with `damage` its stand-in. */
export function openEntrances(
  home: string,
  core: Core,
  version: string,
  restore: (archive: Archive) => Promise<Restored>,
  damage?: unknown,
): OpenHome {
  const closing = new AbortController();
  const onRevoke = (id: string): void => recordRevoked(home, id);
  const presence = createPresence(createPasskeys(core.state, core.now, onRevoke), core.now);
  const sessions = createSessions(core.state, core.now, onRevoke);
  if (damage) rescuePasskeys(home, core.state);
  const changes = createChanges(core.gate, core.services, core.host);
  const agents = createAgents(core, version);
  const { webhooks, scheduler } = openTriggers(core);
  return {
    core,
    damage,
    agents,
    webhooks,
    presence,
    sessions,
    operations: createOperations(core, presence, changes, closing.signal, restore),
    entrance(operations) {
      const perform = createPerform(operations, core, presence, changes);
      return (name, ...rest) => (damage && !RESCUE.test(name) ? Promise.reject(damage) : perform(name, ...rest));
    },
    async close() {
      closing.abort();
      scheduler.close();
      // The host closes first, so that calls under way still have their entrance to answer through.
      for (const each of [core.modules, core.host, agents, core]) await each.close().catch(core.report);
    },
  };
}
