import { fingerprint, type Proposal } from "@vyre/gate";
import { setTimeout } from "../real-time.js";

/** How long after its call an act that went unheard is remembered. */
const KEPT_MS = 15 * 60_000;

type Act = Pick<Proposal, "module" | "via" | "identity" | "content">;

/** One act on record, and whether it may have gone without its maker knowing. */
interface Doubt {
  id: string;
  stands(): boolean;
}

const keyOf = ({ module, via, identity, content }: Act): string => fingerprint(module, via, identity ?? content);

/** Apart from `watch`, so that what is kept holds nothing of the call. */
const kept = (id: string): Doubt => ({ id, stands: () => true });

/**
 * The acts whose repeat is most likely a retry: their caller gave up on them, or their call still runs and their fate
 * is unknown. The Gate knows only those that have ended as `unknown`.
 */
export type Doubts = ReturnType<typeof createDoubts>;

export function createDoubts() {
  const all = new Map<string, Doubt>();
  const standing = (key: string): string | undefined => (all.get(key)?.stands() ? all.get(key)?.id : undefined);
  const forget = (key: string, doubt: Doubt) => all.get(key) === doubt && all.delete(key);

  function keep(key: string, id: string): void {
    all.set(key, kept(id));
    setTimeout(forget, KEPT_MS, key, all.get(key) as Doubt).unref();
  }

  return {
    /** The record that this act would repeat. */
    twinOf: (act: Act): string | undefined => (all.size > 0 ? standing(keyOf(act)) : undefined),
    /** Follows an act until its call has ended. */
    watch(act: Act, doubt: Doubt, ended: Promise<unknown>): void {
      const key = keyOf(act);
      if (!standing(key)) all.set(key, doubt);
      void ended.then(() => (doubt.stands() ? keep(key, doubt.id) : forget(key, doubt)));
    },
  };
}
