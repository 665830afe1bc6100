import { join } from "node:path";
import { type Database, toFailure } from "@vyre/contract";
import { createTransport, networkOf, type Transport } from "@vyre/egress";
import { createGate, type Gate } from "@vyre/gate";
import { createHost, type Host } from "@vyre/host";
import { createInstaller, type Installer } from "@vyre/installer";
import { createModel } from "@vyre/model";
import { probeWall, type Wall } from "@vyre/sandbox";
import { createServices, type Notice, ownSettings, type Services } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { fileKey, type KeySource, keychainKey, openVault, type Vault } from "@vyre/vault";
import { type Connections, createConnections } from "./connections.js";
import { environmentOf } from "./environment.js";
import { logFailure } from "./folder/log.js";
import { type KnownNetwork, openNetwork } from "./network.js";
import { createNtfy, type DeliverNotice } from "./ntfy.js";
import { everyEntry } from "./operations/lookup.js";
import type { HomeOptions } from "./options.js";
import { MODEL_KEY } from "./own-secrets.js";
import { openRecords, type Records } from "./records.js";
import { schedulesIn } from "./schedules.js";
import { openTokens, type Tokens } from "./tokens.js";

/** The libraries of one home, wired together. Whatever builds on them picks the few that it uses. */
export interface Core {
  home: string;
  now(): number;
  wall: Wall;
  state: Database;
  activity: Database;
  records: Records;
  tokens: Tokens;
  transport: Transport;
  network: KnownNetwork;
  gate: Gate;
  vault: Vault;
  /** The OS keychain, unless it is turned off. */
  keychain: KeySource | undefined;
  services: Services;
  host: Host;
  modules: Installer;
  connections: Connections;
  /** The person's environment, for a program that must reach their desktop. */
  env: NodeJS.ProcessEnv;
  /** The way to the person's ntfy topic, if they have set one. */
  ntfy(): DeliverNotice | undefined;
  /** Logs a failure that has no caller to tell. */
  report(error: unknown): void;
  /** Whether something may happen with no caller there: a module's timer or schedule, or a notice to send. */
  hasDuties(): boolean;
  /** Moves the tokens and secret settings that are still in the clear into the vault, if that is open. */
  sealSecrets(): void;
  close(): Promise<void>;
}

interface Opening {
  /** Opens and checks everything, but loads no module and sends nothing. */
  inert?: boolean;
  /** Whether the files at the home's paths are still the ones that were opened. */
  mayTouchFiles?(): boolean;
}

const FLUSH_MS = 60_000;

/** Opens the libraries on a folder. Only its proven sole owner may call this: it removes stale database locks. */
export async function openCore(
  home: string,
  options: HomeOptions,
  { inert = false, mayTouchFiles = () => true }: Opening = {},
): Promise<Core> {
  const { now = Date.now, keychain: useKeychain = process.env.VYRE_KEYCHAIN !== "off", timing } = options;
  const wall = options.wall ?? (await probeWall());
  const closers: (() => unknown)[] = [];
  const report = (error: unknown): void => logFailure(home, error);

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
    const env = environmentOf(records.environment);
    const keychain = useKeychain ? keychainKey({ env }) : undefined;
    const vault = openVault({ db: state, key: keychain ? [keychain, fileKey(home)] : fileKey(home), now });
    const tokens = openTokens(home, state, vault, records.tokens);
    const gate = createGate({ db: state, now });
    const network = openNetwork(records.network, vault);
    if (!inert && Object.keys(networkOf(process.env)).length > 0) network.learn(process.env);
    const transport = createTransport({ mapped: records.hosts.get, network: network.current });

    // The topic is a secret. While the vault is locked, a notice fails to go, and so waits.
    const topic = ownSettings()["push.ntfy"];
    const ntfy = (): DeliverNotice | undefined =>
      services.settings.list([topic])[0]?.value
        ? async (notice) => createNtfy({ topicUrl: String(services.settings.get(topic)), transport })(notice)
        : undefined;
    const deliver = (notice: Notice) => ntfy()?.({ ...notice, title: `${notice.module}: ${notice.title}` });
    const services = createServices({
      state,
      activity,
      now,
      deliver: inert ? undefined : deliver,
      onError: report,
      safe: vault.own,
    });
    const flusher = setInterval(services.push.flush, FLUSH_MS).unref();
    closers.push(services.close, () => clearInterval(flusher));

    const connections = createConnections({ home, records, vault, wall, transport, report });
    function model() {
      const config = records.model.get("model");
      return config && createModel({ ...config, key: vault.own.read(MODEL_KEY) }, transport);
    }
    const host = createHost({
      gate,
      vault,
      services,
      timing,
      edges: { transport, model, connection: connections.find },
      observer: { onError: report, onKeepsTimer: (name, keepsTimer) => modules.onKeepsTimer(name, keepsTimer) },
    });
    closers.push(connections.close, host.close);

    const below = { home, now, gate, vault, services, host: inert ? { ...host, load: async () => {} } : host };
    const harness = () => import("@vyre/testing");
    const modules = createInstaller({
      ...below,
      db: state,
      transport,
      isUnwalled: connections.isUnwalled,
      harness,
      wall: async () => wall,
      onError: report,
    });
    closers.push(modules.close);
    await modules.open();
    // A removal can be cut short.
    tokens.dropOrphans(modules);

    function sealSecrets(): void {
      try {
        const moved = [tokens.seal(), services.settings.seal(everyEntry(modules))];
        // A deleted row stays in the file's free space, and in its log.
        if (moved.includes(true)) state.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
      } catch (error) {
        if (toFailure(error).code !== "locked") report(error);
      }
    }
    if (!inert) sealSecrets();
    if (!inert) void services.push.flush();

    const hasDuties = (): boolean =>
      host.modules().some(({ staysUp }) => staysUp) ||
      schedulesIn(host, modules).length > 0 ||
      (ntfy() !== undefined && services.push.waiting() > 0);
    return {
      ...below,
      wall,
      state,
      activity,
      records,
      tokens,
      keychain,
      transport,
      network,
      modules,
      connections,
      report,
      ntfy,
      env,
      hasDuties,
      sealSecrets,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
