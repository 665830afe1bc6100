import { join } from "node:path";
import { createTransport } from "@vyre/egress";
import { createGate } from "@vyre/gate";
import { createHost } from "@vyre/host";
import { createInstaller } from "@vyre/installer";
import { createModel } from "@vyre/model";
import { probeWall } from "@vyre/sandbox";
import { createServices, type Notice, ownSettings } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { openVault } from "@vyre/vault";
import { createAgents } from "./agents.js";
import { createChanges } from "./changes.js";
import { createConnections } from "./connections.js";
import { logFailure } from "./folder/log.js";
import { dropOrphanedHookTokens } from "./hook-tokens.js";
import { keySources } from "./keys.js";
import { createNtfy } from "./ntfy.js";
import { perform } from "./operations/perform.js";
import type { DaemonOptions } from "./options.js";
import { MODEL_KEY } from "./own-secrets.js";
import type { Life, Parts } from "./parts.js";
import { createPresence } from "./presence/presence.js";
import { openRecords } from "./records.js";
import { createDeck } from "./served/deck/deck.js";
import { createHttp } from "./served/http/server.js";

/** A home's parts, until they are closed. */
export interface OpenHome {
  parts: Parts;
  /** Whether something may happen with no client there: a timer, a webhook, an agent on HTTP or a notice to send. */
  hasDuties(): boolean;
  close(): Promise<void>;
}

interface Owner {
  home: string;
  life: Life;
  /** Whether the files at the home's paths are still this daemon's. */
  mayTouchFiles(): boolean;
}

const FLUSH_MS = 60_000;

/** Wires the real parts together. Only a home's proven sole owner may call it: it removes stale database locks. */
export async function openHome({ home, life, mayTouchFiles }: Owner, options: DaemonOptions): Promise<OpenHome> {
  const { now = Date.now, version = "0.0.0", timing } = options;
  const wall = options.wall ?? (await probeWall());
  const closers: (() => unknown)[] = [];
  let scrub: ((text: string) => string) | undefined;
  const report = (error: unknown): void => logFailure(home, error, scrub);

  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await Promise.resolve().then(closer).catch(report);
  }

  function database(file: string, durability: "full" | "normal") {
    const db = openDatabase(join(home, file), { durability, soleOwner: true });
    // Closing deletes the log and the lock by name, and those may belong to a new home by now.
    closers.push(() => mayTouchFiles() && db.close());
    return db;
  }

  try {
    const [state, activity] = [database("state.db", "full"), database("activity.db", "normal")];
    const records = openRecords(state);
    const vault = openVault({ db: state, key: keySources(home, options), now });
    scrub = vault.scrub;
    const gate = createGate({ db: state, now });
    const transport = createTransport({ mapped: records.hosts.get });

    const topic = (): string => String(services.settings.get(ownSettings()["push.ntfy"]));
    const deliver = (notice: Notice) =>
      topic() &&
      createNtfy({ topicUrl: topic(), transport })({ ...notice, title: `${notice.module}: ${notice.title}` });
    const services = createServices({ state, activity, now, deliver, onError: report });
    const flusher = setInterval(services.push.flush, FLUSH_MS).unref();
    closers.push(services.close, () => clearInterval(flusher));

    const connections = createConnections(records, vault);
    const [agents, http] = [createAgents(() => parts), createHttp(() => parts)];
    function model() {
      const config = records.model.get("model");
      return config && createModel({ ...config, key: vault.own.read(MODEL_KEY) });
    }
    const host = createHost({
      gate,
      vault,
      services,
      timing,
      edges: { transport: (request) => transport(request), model, connection: connections.find },
      observer: { onError: report, onKeepsTimer: (name, keepsTimer) => modules.onKeepsTimer(name, keepsTimer) },
    });
    // The host closes first, so that calls under way still have their entrance to answer through.
    closers.push(connections.close, http.close, agents.close, host.close);

    const below = { home, now, gate, vault, services, host };
    const harness = () => import("@vyre/testing");
    const modules = createInstaller({ ...below, db: state, harness, wall: async () => wall, onError: report });
    closers.push(modules.close);

    const deck = createDeck({ db: state, now, http, dir: options.deck });
    const parts: Parts = {
      ...below,
      version,
      wall,
      state,
      activity,
      records,
      transport,
      report,
      modules,
      connections,
      changes: createChanges(gate, services, host),
      agents,
      http,
      life,
      deck,
      presence: createPresence({ db: state, now, deck, perform: (...request) => perform(parts, ...request) }),
    };

    const hasTokens = (): boolean => records.tokens.list().length > 0;
    await modules.open();
    dropOrphanedHookTokens(parts);
    if (hasTokens() || deck.signIn.hasSessions()) await http.open();
    void services.push.flush();
    const hasDuties = (): boolean =>
      hasTokens() || host.modules().some(({ staysUp }) => staysUp) || (topic() !== "" && services.push.waiting() > 0);
    return { parts, hasDuties, close };
  } catch (error) {
    await close();
    throw error;
  }
}
