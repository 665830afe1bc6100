import { type Manifest, type ToolRecord, VyreError } from "@vyre/contract";
import { createGate } from "@vyre/gate";
import { createHost, type Observer, type Timing } from "@vyre/host";
import { createServices, type Services } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import type { Fakes, Script } from "./fakes/fakes.js";
import { fakeKeys, storeKey } from "./fakes/keys.js";
import { fakeTools, type Neighbour, peersOf } from "./fakes/neighbours.js";
import { fakeNetwork } from "./fakes/network.js";
import { fakeConnection, fakeModel } from "./fakes/vendors.js";

/** A module that uses doors without end, from a timer say, is not waited for beyond this. */
const MOST_ROUNDS = 200;
const MOST_WRITES = 100;
const NEVER_MS = 2 ** 31 - 1;

/** Looked up each time, so that a test may fake the clock after the module has started. */
const now = (): number => Date.now();

/** The world around one module. */
export interface RigOptions extends Fakes {
  /** Values for the module's settings, by key, in place before it starts. */
  settings?: Record<string, unknown>;
  /** More rows for `ctx.modules.status()`. Whatever the manifest requires is there already. */
  modules?: readonly Neighbour[];
  /** Other limits for `start`, `stop` and one call, in milliseconds. */
  timing?: Partial<Pick<Timing, "startMs" | "stopMs" | "callMs">>;
}

/** Hears each use of a door. */
export type Witness = Pick<Observer, "onDoor" | "onRefusal" | "onWrite">;

/** The real host, Gate, vault and services in memory, with fakes at the edges. No module is loaded yet. */
export type Rig = ReturnType<typeof openRig>;

function applySettings(services: Services, manifest: Manifest, values: Record<string, unknown> = {}): void {
  for (const [key, value] of Object.entries(values)) {
    const entry = manifest.settings?.find((setting) => setting.key === key);
    if (!entry) throw new VyreError("bad_input", `${key} is not under settings in module.json. Declare it there`);
    services.settings.set(entry, value);
  }
}

function withFakePush(services: Services, script: Script): Services {
  const offer: Services["push"]["offer"] = (module, input) => {
    const real = services.push.offer(module, input);
    const { push } = script.fakes;
    return (typeof push === "function" ? push(input) : push) ?? real;
  };
  return { ...services, push: Object.create(services.push, { offer: { value: offer } }) };
}

export function openRig(manifest: Manifest, options: RigOptions = {}, witness: Witness = {}) {
  const { name } = manifest;
  const script: Script = { fakes: options, defaults: 0 };
  const db = openDatabase(":memory:");
  const gate = createGate({ db, now });
  const vault = openVault({ db, key: memoryKey() });
  const services = createServices({ state: db, activity: db, now, pushPolicy: {} });
  const keys = fakeKeys(manifest);
  function closeParts(): void {
    services.close();
    db.close();
  }
  try {
    applySettings(services, manifest, options.settings);
    for (const key of keys) storeKey(vault, name, key);
  } catch (error) {
    closeParts();
    throw error;
  }

  const network = fakeNetwork(script, keys);
  const asked = new Map<unknown, unknown>();
  const model = fakeModel(script, (prompt) => asked.get(prompt));
  let doorsUsed = 0;

  const host = createHost({
    gate,
    vault,
    services: withFakePush(services, script),
    edges: {
      transport: network.transport,
      model: () => model,
      connection: (provider) => fakeConnection(script, provider),
    },
    roles: manifest.roles ?? ["box"],
    peers: peersOf(manifest, options.modules),
    timing: { ...options.timing, idleMs: NEVER_MS },
    // A test written for contract 1.0 expects one write to go. A witness that learns plans needs to see them all.
    unplannedWrites: witness.onWrite ? MOST_WRITES : 1,
    observer: {
      onRefusal: witness.onRefusal,
      onWrite: witness.onWrite,
      onDoor(use) {
        doorsUsed++;
        if (use.door === "ask") asked.set(use.args.prompt, use.args.opts);
        for (const listener of [network, neighbours, witness]) listener.onDoor?.(use);
      },
    },
  });
  const neighbours = fakeTools(host, script, name);
  neighbours.supply(options.tools);

  return {
    host,
    gate,
    services,
    script,
    /** Changes what the edges answer from now on. */
    fake(fakes: Fakes): void {
      script.fakes = fakes;
      neighbours.supply(fakes.tools);
    },
    /** The module's tools, as it registered them. */
    tools: (): ToolRecord[] =>
      host
        .tools()
        .filter(({ module }) => module === name)
        .map(({ name, description, input, output, examples }) => ({
          name,
          description,
          input,
          ...(output && { output }),
          examples,
        })),
    /** Resolves once the module has handled its events and has stopped using doors. */
    async settle(): Promise<void> {
      for (let round = 0, seen = -1; seen !== doorsUsed && round < MOST_ROUNDS; round++) {
        seen = doorsUsed;
        await host.settled();
        // Messages keep one order, so by this answer the module has read every earlier one.
        if (host.modules()[0]?.awake) await host.wake(name).catch(() => {});
      }
    },
    async close(): Promise<void> {
      await host.close();
      closeParts();
    },
  };
}

/** Throws what `start` threw, with its own code, in place of the host's `start_failed`. */
export function rethrowCause(thrown: unknown): never {
  if (!(thrown instanceof VyreError && thrown.cause instanceof VyreError)) throw thrown;
  throw new VyreError(thrown.cause.code, thrown.message, { cause: thrown.cause });
}
