import { Failure } from "../failure.js";
import { Context } from "./context.js";
import { changeRow, checkConfig, type Row, type RowChange } from "./rows.js";
import { needsOf, type Service } from "./service.js";

interface Mounted {
  row: Row;
  service: Service<unknown>;
  scope: Context;
}

/**
 * Mounts rows in the order that their `inject` lists call for. Its async methods run one at a time.
 *
 * @example
 * await using loader = new Loader().layer([{ id: "tools", plugin: Registry }]);
 * const ctx = await loader.boot();
 */
export class Loader implements AsyncDisposable {
  readonly ctx: Context;
  #rows = new Map<string, Row>();
  readonly #mounted = new Map<string, Mounted>();
  #queue: Promise<unknown> = Promise.resolve();

  /** Pass a fork to mount rows for one agent only. */
  constructor(ctx: Context = new Context()) {
    this.ctx = ctx;
  }

  /** The ids of the mounted rows, in mount order. */
  get mounted(): string[] {
    return [...this.#mounted.keys()];
  }

  /** Adds rows. For a known id, each stated field is replaced whole. */
  layer(changes: readonly RowChange[]): this {
    const rows = new Map(this.#rows);
    for (const change of changes) {
      const row = changeRow(rows, change);
      if (this.#mounted.has(row.id)) {
        throw new Failure(`row ${row.id} is mounted. Reconfigure it, or unload it first`, { code: "bad_row" });
      }
      rows.set(row.id, row);
    }
    this.#rows = rows;
    return this;
  }

  /** Mounts every enabled row that is not mounted yet: all of them, or none. */
  boot(): Promise<Context> {
    return this.#inTurn(async () => {
      const rows = [...this.#rows.values()].filter((row) => !row.disabled && !this.#mounted.has(row.id));
      for (const row of rows) checkConfig(row);
      const before = this.#mounted.size;
      try {
        await this.#mountInPasses(rows);
      } catch (error) {
        await this.#unmountAll([...this.#mounted.values()].slice(before));
        throw error;
      }
      return this.ctx;
    });
  }

  /** Replaces a mounted row's config. If the service has no hook, or it throws, the old one is put back. */
  reconfigure(id: string, config: object): Promise<void> {
    return this.#inTurn(async () => {
      const { row, service } = this.#find(id);
      checkConfig({ id, plugin: row.plugin, config });
      const old = service.config;
      service.config = config;
      try {
        await service.reconfigure(config);
      } catch (error) {
        service.config = old;
        throw error;
      }
      row.config = config;
    });
  }

  /** Stops a row, undoes its effects even if `stop` threw, and leaves it disabled. */
  unload(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const mounted = this.#find(id);
      const { key } = mounted.row.plugin;
      const users = [...this.#mounted.values()].filter(({ row }) => key && needsOf(row.plugin).includes(key));
      if (users.length > 0) {
        const ids = users.map(({ row }) => row.id).join(", ");
        throw new Failure(`cannot unload: ${id} (needed by ${ids}). Unload those first`, { code: "in_use" });
      }
      mounted.row.disabled = true;
      await this.#unmount(mounted);
    });
  }

  /** Unmounts every row, in reverse mount order. A `stop` that throws is reported, and the rest go on. */
  shutdown(): Promise<void> {
    return this.#inTurn(() => this.#unmountAll([...this.#mounted.values()]));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  #find(id: string): Mounted {
    const mounted = this.#mounted.get(id);
    if (mounted) return mounted;
    throw new Failure(`row ${id} is not mounted (mounted: ${this.mounted.join(", ") || "none"})`, {
      code: "not_found",
    });
  }

  async #mountInPasses(rows: Row[]): Promise<void> {
    const missing = (row: Row): string[] => needsOf(row.plugin).filter((key) => !this.ctx.has(key));
    const waiting = new Set(rows);
    while (waiting.size > 0) {
      const before = waiting.size;
      for (const row of waiting) {
        if (missing(row).length > 0) continue;
        waiting.delete(row);
        await this.#mount(row);
      }
      if (waiting.size === before) {
        const stuck = [...waiting].map((row) => `${row.id} (needs ${missing(row).join(", ")})`);
        throw new Failure(`cannot mount: ${stuck.join("; ")}`, { code: "cannot_mount" });
      }
    }
  }

  async #mount(row: Row): Promise<void> {
    const scope = this.ctx.scope();
    try {
      const service = new row.plugin((row.config ?? {}) as never);
      if (row.plugin.key) scope.provide(row.plugin.key, service);
      await service.start(scope);
      const mounted = { row, service, scope };
      // Disposing the loader's context from outside must still stop the service.
      scope.effect(() => () => this.#mounted.get(row.id) === mounted && this.#unmountOrReport(mounted));
      this.#mounted.set(row.id, mounted);
    } catch (error) {
      scope.dispose();
      throw error;
    }
  }

  async #unmount({ row, service, scope }: Mounted): Promise<void> {
    if (!this.#mounted.delete(row.id)) return;
    try {
      await service.stop();
    } finally {
      scope.dispose();
    }
  }

  #unmountOrReport(mounted: Mounted): Promise<void> {
    return this.#unmount(mounted).catch((error) => this.ctx.report(error, `stopping ${mounted.row.id}`));
  }

  // Drained, because a floor may go before the tools that it guards.
  #unmountAll(all: Mounted[]): Promise<void> {
    return this.ctx.drain(async () => {
      for (const mounted of all.reverse()) await this.#unmountOrReport(mounted);
    });
  }
}
