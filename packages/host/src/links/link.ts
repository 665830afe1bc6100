import type { Identity, Reply, ToModule } from "../protocol.js";

/** How the host hears a module. Nothing that arrives here is trusted. */
export interface HostEnd {
  onMessage(message: unknown): void;
  /** The module is blocked until this returns, so it must never wait on the module. */
  onRequest(message: unknown): Reply;
  /** A line that the module printed. */
  onOutput(line: string, stream: string): void;
}

/** The host's hold on one running copy of a module. */
export interface Link {
  pid?: number | undefined;
  /** How long it has waited for a processor so far. */
  starvedMs?(): number;
  /** Where the module's code is, as the module sees it. */
  dir: string;
  send(message: ToModule): void;
  kill(): void;
  /** Resolves, with what happened, when the module is gone for any reason. */
  exited: Promise<{ reason: string; message: string }>;
}

/** Starts an empty runtime for a module, somewhere. It may throw to refuse. */
export type Launcher = (module: Identity & { dir: string }, end: HostEnd) => Link | Promise<Link>;
