import { Failure } from "../failure.js";

/** Undoes an effect, once. Call it, or hold it with `using`. */
export type Disposer = (() => void) & Disposable;

/** Receives the errors that have no caller to go to. */
export type ErrorReporter = (error: unknown, during: string) => void;

/** The effects that one context owns. */
export class Effects {
  disposed = false;
  readonly #live = new Set<Disposer>();

  add(run: () => unknown): Disposer {
    if (this.disposed) {
      throw new Failure("this context was disposed, so it takes nothing new. Use a live one", { code: "disposed" });
    }
    const undo = run();
    if (undo instanceof Promise) {
      throw new Failure("an effect must be synchronous. Await first, then call effect()", { code: "bad_effect" });
    }
    const fire = (): void => {
      if (this.#live.delete(disposer) && typeof undo === "function") undo();
    };
    const disposer: Disposer = Object.assign(fire, { [Symbol.dispose]: fire });
    this.#live.add(disposer);
    // The effect itself may have disposed its context.
    if (this.disposed) disposer();
    return disposer;
  }

  /** Undoes everything, newest first. One that throws does not stop the rest. */
  dispose(report: ErrorReporter): void {
    this.disposed = true;
    for (const disposer of [...this.#live].reverse()) {
      try {
        disposer();
      } catch (error) {
        report(error, "disposing an effect");
      }
    }
  }
}
