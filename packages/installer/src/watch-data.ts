import { VyreError } from "@vyre/contract";
import { DATABASE_FILE, type Driver } from "@vyre/host";
import type { Databases } from "./home/databases.js";

/** How long a module gets to close a database that has gone. */
const STOP_MS = 2_000;

/**
 * Runs a module only while its database is there. An open file that is deleted or replaced goes on taking writes, which
 * nobody will read again. So the file is looked at around each call and event.
 */
export const watchingData =
  (databases: Databases, name: string, driver: Driver): Driver =>
  async (module, host) => {
    databases.check(name);
    const instance = await driver(module, host);
    const { start, call, deliver } = instance;
    let opened: number | undefined;
    let stopped: Promise<unknown> | undefined;

    function isSameFile(): boolean {
      const file = databases.identify(name);
      if (opened === undefined && file !== undefined) databases.note(name);
      opened ??= file;
      return file === opened;
    }

    async function refuse(): Promise<never> {
      const reason = `its ${DATABASE_FILE} was removed or replaced while it ran`;
      // Closing takes SQLite's log away. One that was left would be played into whatever file is put there next.
      stopped ??= instance.stop(AbortSignal.timeout(STOP_MS)).catch(() => {});
      await stopped;
      instance.kill(reason);
      throw new VyreError("damaged", `${name} was stopped: ${reason}. Put the file back, or restore a backup`);
    }

    async function watched<Value>(work: () => Value): Promise<Awaited<Value>> {
      if (opened !== undefined && !isSameFile()) return refuse();
      const value = await work();
      return isSameFile() ? value : refuse();
    }

    void instance.exited.then(() => databases.note(name));
    return Object.assign(instance, {
      start: () => start().finally(isSameFile),
      call: (...given: Parameters<typeof call>) => watched(() => call(...given)),
      deliver: (...given: Parameters<NonNullable<typeof deliver>>) => watched(() => deliver?.(...given)),
    });
  };
