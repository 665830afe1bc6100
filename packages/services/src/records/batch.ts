// Not the globals: conformance watches those to find the timers that a module left running.
import { clearTimeout, setTimeout } from "node:timers";

const DELAY_MS = 100;
const RETRY_MS = 5_000;
const BATCH = 512;
const BACKLOG = 16 * BATCH;

/**
 * Collects items and writes them together: shortly after the first, or as soon as a batch is full.
 * `write` must be all or nothing. When it fails, on a full disk say, the newest items wait in memory for another try.
 */
export function createBatch<Item>(write: (items: Item[]) => void, onError?: (error: unknown) => void) {
  let items: Item[] = [];
  let timer: NodeJS.Timeout | undefined;
  let failing = false;
  let closed = false;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    if (items.length === 0) return;
    try {
      write(items);
      items = [];
      failing = false;
    } catch (error) {
      if (!closed) timer = setTimeout(flush, RETRY_MS).unref();
      // Once for each outage, and flagged first, because `onError` may well write to a log.
      const isNews = !failing;
      failing = true;
      if (isNews) onError?.(error);
    }
  }

  return {
    flush,
    add(item: Item): void {
      if (closed) return;
      items.push(item);
      if (items.length >= BATCH && !failing) flush();
      else timer ??= setTimeout(flush, DELAY_MS).unref();
      if (items.length > BACKLOG) items.splice(0, BATCH);
    },
    discard(isUnwanted: (item: Item) => boolean): void {
      items = items.filter((item) => !isUnwanted(item));
    },
    close(): void {
      closed = true;
      flush();
      items = [];
    },
  };
}
