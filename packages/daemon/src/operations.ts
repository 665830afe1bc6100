import type { Operations as HomeOperations, StreamName } from "@vyre/home";
import { type Check, type Core, fields, harmless, type OpenHome, reading, type Signatures } from "@vyre/home/serve";
import * as Type from "typebox";
import type { Deck } from "./deck/deck.js";
import { tokenOperations } from "./http/operations.js";
import type { Port } from "./http/server.js";

const { NAME, NOTHING, shape } = fields;

/** The daemon's process, as its operations see it. */
export interface Life {
  version: string;
  stays(): boolean;
  /** From now on it never leaves by itself. */
  stay(): void;
  /** Stops, once the requests under way have been answered. */
  leave(): void;
}

/** How a running daemon stands. */
export interface Running {
  running: true;
  pid: number;
  home: string;
  version: string;
  wall: Core["wall"]["kind"];
  modules: ReturnType<Core["host"]["modules"]>;
  vault: ReturnType<Core["vault"]["status"]>;
  /** Whether it was started with `up`, and so never leaves by itself. */
  stays: boolean;
  url: string | null;
}

/** The operations that need a process or a port. */
export function daemonOperations(
  { core, operations, webhooks }: Pick<OpenHome, "core" | "operations" | "webhooks">,
  life: Life,
  port: Port,
  deck: Deck,
) {
  const status = (): Running => ({
    running: true,
    pid: process.pid,
    home: core.home,
    version: life.version,
    wall: core.wall.kind,
    modules: core.host.modules(),
    vault: core.vault.status(),
    stays: life.stays(),
    url: port.origin() ?? null,
  });

  function ownChecks(): Check[] {
    const detail = `Vyre ${life.version} on Node ${process.versions.node}, process ${process.pid}`;
    const daemon: Check = { name: "daemon", state: "ok", detail };
    const [origin, saved] = [port.origin(), core.records.ports.get("http")];
    if (!origin) return [daemon];
    if (!saved || origin.endsWith(`:${saved}`)) return [daemon, { name: "http", state: "ok", detail: origin }];
    const taken = `port ${saved} was taken, so saved URLs do not reach ${origin}`;
    return [daemon, { name: "http", state: "warn", detail: taken, fix: "Free the port, then: vyre down" }];
  }

  return {
    ...tokenOperations(core, webhooks, port, operations["profile.show"]),
    status: reading(NOTHING, status),
    up: harmless(NOTHING, () => {
      life.stay();
      return status();
    }),
    /** Answers at once. `client.down()` also waits until the daemon is gone. */
    down: harmless(NOTHING, () => {
      life.leave();
      return { stopping: true };
    }),
    /** A link that signs one browser in. It needs no presence, since the Deck is where presence is shown. */
    "deck.link": harmless(shape({}, { to: Type.Array(NAME) }), async ({ to }) => ({ url: await deck.link(to) })),
    doctor: reading(NOTHING, async (input, visit) => {
      const { ok, checks } = await operations.doctor.run(input, visit);
      return { ok, checks: [...ownChecks(), ...checks] };
    }),
  };
}

/** The input and output of each operation, by name. */
export type Operations = Omit<HomeOperations, "doctor"> & Signatures<ReturnType<typeof daemonOperations>>;

export type { StreamName };
/** The operations that answer once. */
export type RequestName = Exclude<keyof Operations, StreamName>;

/** What an operation takes. */
export type Input<Name extends keyof Operations> = Operations[Name]["input"];
/** What an operation answers. */
export type Output<Name extends RequestName> = Operations[Name]["output"];
export type { Item } from "@vyre/home";
