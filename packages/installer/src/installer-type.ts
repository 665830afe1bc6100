import type { Database, Manifest, ToolRecord, WatcherPreset } from "@vyre/contract";
import type { Transport } from "@vyre/egress";
import type { Gate } from "@vyre/gate";
import type { Host, ModuleInfo } from "@vyre/host";
import type { Grants, SignIn, SignInOptions } from "@vyre/mcp-driver";
import type { Wall } from "@vyre/sandbox";
import type { Services } from "@vyre/services";
import type { Vault } from "@vyre/vault";
import type { InstallCard, Widened } from "./card/card-type.js";
import type { Harness } from "./harness.js";

/** Where a module came from. `commit` is what a git URL gave when it was fetched. */
export type Source =
  | { kind: "folder" | "tarball"; path: string }
  | { kind: "git"; url: string; commit?: string }
  | { kind: "npm"; spec: string }
  | { kind: "url"; url: string };

/** How many packages of a dependency tree have arrived. */
export interface Progress {
  done: number;
  total: number;
}

/** How large a module's folder may be. */
export interface FolderLimits {
  folderBytes: number;
  folderFiles: number;
}

/** The options of `createInstaller`. It closes none of what it is given. */
export interface InstallerOptions {
  /** Only one installer may use a home at a time. */
  home: string;
  /** Holds each version's manifest and tools. Open it with full durability. */
  db: Database;
  host: Host;
  gate: Pick<Gate, "removeModule">;
  vault: Pick<Vault, "removeModule" | "list" | "bind" | "attach" | "own">;
  /** Reaches remote servers. @defaultValue `createTransport()` */
  transport?: Transport;
  /** Whether the program behind a connection runs with no wall, which the cards of its modules then say. */
  isUnwalled?(provider: string): boolean;
  services: Pick<Services, "removeModule" | "watchers">;
  /** This machine's wall. It is asked for each change, so cache `probeWall`. */
  wall(): Promise<Wall>;
  /**
   * Loads what tries a module before it is installed. `() => import("@vyre/testing")` runs its examples with the outside faked.
   * @defaultValue the module is only started, with no network
   */
  harness?(): Promise<Harness>;
  /** @defaultValue 100 MB and 20,000 files */
  limits?: FolderLimits;
  now?(): number;
  /** A failure that has no caller to tell, such as old files that could not be removed. */
  onError?(error: unknown): void;
}

/** The options of `stage`. */
export interface StageOptions {
  /** The installed module that this is an update of. Without it, the module must be new. */
  name?: string;
  /** Run it with no kernel wall. @defaultValue `false`, or for an update what it is now */
  trusted?: boolean;
  /** The folder that a relative path starts from. @defaultValue the working folder */
  cwd?: string;
  /** Called while packages arrive from npm. */
  onProgress?(progress: Progress): void;
}

/** An MCP server, as the person describes it. */
export interface ServerRequest extends Omit<StageOptions, "name">, Partial<Omit<Grants, "keys" | "folders">> {
  name: string;
  /** `npm:<spec>`, a folder, a tarball, a git URL, or the https URL of a remote server. */
  source: string;
  /** The variables that it reads keys from. Each key is for all of `hosts`. */
  keys?: string[];
  /** Where its keys go in a request. @defaultValue `"auto"` */
  auth?: string;
  /** Each is `<path>` to read, or `<path>:rw`. */
  folders?: string[];
  /** The values of a remote server's keys, with which it is asked for its tools. They are not stored. */
  secrets?: Record<string, string>;
  /** Stage a remote server with no tools if it wants a key that is not at hand. Otherwise that is `key_needed`. */
  keysLater?: boolean;
}

/** What a server has asked for, and its card does not allow. */
export interface ServerOffers {
  module: string;
  /** Each refused host, with the keys that the requests to it carried. */
  hosts: { host: string; keys: string[] }[];
  /** The tools that are new, changed or gone. */
  tools: string[];
}

/** A checked private copy that waits for the person, for an hour at most. */
export interface Staged {
  /** Names these very files, and `trusted` as the card shows it. */
  id: string;
  module: string;
  version: string;
  card: InstallCard;
  /** Lines that do not stop the install. */
  warnings: string[];
  /** For an update: the version that it replaces. */
  from?: string;
  /** For an update: what it may do that the installed version may not. Empty for a new module. */
  widened: Widened[];
  /** For an update: the files and the trust are those installed already. */
  unchanged: boolean;
}

/** An installed module. Treat it as read-only. */
export interface Installed {
  name: string;
  version: string;
  manifest: Manifest;
  /** The private copy of its code. */
  dir: string;
  /** Its data folder, which exists once it has run. */
  data: string;
  hash: string;
  source: Source;
  trusted: boolean;
  enabled: boolean;
  /** Milliseconds since the epoch. */
  installedAt: number;
  tools: ToolRecord[];
  watchers: WatcherPreset[];
  /** For an MCP server: what the person gave it. */
  server?: Grants;
  /** The version that `rollback` goes to. */
  previous?: string;
}

/** One row of `list`: what is pinned, with how the host finds it now. */
export type ModuleRow = ModuleInfo &
  Pick<Installed, "hash" | "source" | "trusted" | "enabled" | "installedAt" | "previous" | "server"> & {
    /** The module's own words. */
    description: string;
  };

/** What `update` and `rollback` did. */
export interface Changed {
  module: string;
  version: string;
  from: string;
  widened: Widened[];
  /** After a rollback that restored older data: the folder that holds the newer data. */
  keptAside?: string;
}

/** What `remove` did. */
export interface Removed {
  module: string;
  /** Where its data still is, if it had any and that was not removed. */
  dataKept?: string;
  /** The modules that require it, and so no longer run. */
  dependents: string[];
}

/**
 * The modules of one home. Changes run one at a time, take effect in the host at once, and are whole or absent after
 * a crash. A name that is not installed is `not_found`.
 */
export interface Installer {
  /**
   * Finishes or clears what a crash left, and loads every module into the host. Call it once, first.
   * Only a module that keeps a timer or is owed events starts.
   * @throws `damaged` or `newer_format`, about `modules.lock.json`.
   */
  open(): Promise<void>;

  /**
   * Copies a folder, a tarball, a git URL or `npm:<spec>`, then checks the copy and runs conformance on it. Nothing is installed.
   * With `name` and no source, it reads again from where that module came.
   * @throws `bad_source`, `limit`, `unsupported`, `check_failed`, `already_installed`, `conflict` or `no_wall`.
   */
  stage(source: string | undefined, options?: StageOptions): Promise<Staged>;
  /**
   * Fetches an MCP server, starts it once with no network to record its tools, and answers as `stage` does. If a server
   * has that name, this is its update.
   * @throws as `stage`, `start_failed`, or `unsupported` when it needs a child process or a native addon.
   */
  stageServer(request: ServerRequest): Promise<Staged>;
  /** Starts MCP's OAuth sign-in to an installed remote server, or to the one at `url` that is about to be staged. */
  signIn(name: string, options: SignInOptions & { url?: string | undefined }): Promise<SignIn<void>>;
  /** Forgets a remote server's sign-in, and says whether there was one. */
  signOut(name: string): boolean;
  /** Puts the Node server of an npm package in `dir`, as `stageServer` would. None of it runs. Gives its file in `dir`. */
  fetchServer(source: string, dir: string): Promise<string>;
  /** What each server has asked for and waits for the person to accept. */
  offers(): ServerOffers[];
  /** Stages a server's update that accepts its offers: its tools as they are now, and every host or only `hosts`. */
  stageOffers(name: string, options?: { hosts?: string[] }): Promise<Staged>;
  /** What `stage` answered, while that copy still waits. */
  staged(id: string): Staged | undefined;
  /** Drops a staged copy. An unknown id is harmless. */
  discard(id: string): Promise<void>;
  /** Installs a staged new module. Calling it is the person's consent to its card. */
  install(id: string): Promise<{ module: string; version: string; card: InstallCard }>;
  /**
   * Replaces a module by a staged update, after copying its data.
   * @throws `needs_yes` when it widens and there is no `consent`: the copy still waits. `update_failed` when it does
   * not start on the module's data: the old version carries on.
   */
  update(id: string, options?: { consent?: boolean }): Promise<Changed>;
  /**
   * Goes back to the version before the last update. Across a migration, or with `restoreData`, it also restores the
   * data as it was before that update, and keeps the newer data aside.
   * @throws `needs_yes`, saying why, when it would restore data or widen and there is no `consent`.
   */
  rollback(name: string, options?: { consent?: boolean; restoreData?: boolean }): Promise<Changed>;
  enable(name: string): Promise<ModuleRow>;
  disable(name: string): Promise<ModuleRow>;
  /** Its credentials, asks and pending holds go with it. `data` also deletes its data, even after an earlier removal. */
  remove(name: string, options?: { data?: boolean }): Promise<Removed>;

  /** By name. */
  list(): ModuleRow[];
  show(name: string): ModuleRow & { card: InstallCard; dir: string; data: string };
  /** One module's record, from memory. */
  get(name: string): Installed | undefined;
  /** Every module's record, by name. */
  all(): Installed[];

  /** Forward the host's `observer.onKeepsTimer` here, so that such a module starts with the next `open`. */
  onKeepsTimer(name: string, keepsTimer: boolean): void;
  /** @throws `damaged` when a module that has had a database has none now. */
  checkData(name: string): void;
  /** Runs `work`, such as a backup, while no change is under way. `work` must not wait for a change. */
  paused<Result>(work: () => Result | Promise<Result>): Promise<Result>;
  /** Waits for the work under way, drops the staged copies, and refuses more. Close the host after it. */
  close(): Promise<void>;
}
