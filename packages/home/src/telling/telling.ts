import { ownSettings } from "@vyre/services";
import type { Core } from "../core.js";
import { type Alert, alertOnGate } from "./alerts.js";
import { notifyDesktop } from "./desktop.js";

/** How long the daemon stays for a link that it gave out, while any hold waits. */
const LINK_MS = 60 * 60_000;

/** Tells the person what waits, through their desktop, their ntfy topic and their agents. */
export interface Telling {
  /** The address of a hold's card, or of the queue. A daemon without the Deck has none. */
  link(hold?: string): Promise<string | undefined>;
  /** Whether a message is on its way, or a link may yet be followed. */
  hasDuties(): boolean;
  close(): void;
}

/** Starts to follow the Gate. `address` gives that of a page of the Deck. With `desktop` false, no desktop notification is ever raised. */
export function startTelling(
  { gate, services, ntfy, env, report }: Pick<Core, "gate" | "services" | "ntfy" | "env" | "report">,
  address: ((to: string[]) => Promise<string>) | undefined,
  desktop: boolean,
): Telling {
  let linkedAt = Number.NEGATIVE_INFINITY;
  async function link(hold?: string): Promise<string | undefined> {
    if (!address) return undefined;
    linkedAt = performance.now();
    // A port that will not open must not cost the message itself.
    return address(hold ? ["hold", hold] : []).catch((error: unknown) => void report(error));
  }
  function channels(): ((alert: Alert) => unknown)[] {
    const onDesktop = desktop && services.settings.get(ownSettings()["push.desktop"]);
    return [ntfy() ?? [], onDesktop ? (alert: Alert) => notifyDesktop(alert, env) : []].flat();
  }
  const alerts = alertOnGate({ gate, channels, link, report });
  const isAwaited = (): boolean =>
    performance.now() - linkedAt < LINK_MS && gate.holds.list({ limit: 1 }).holds.length > 0;
  return { link, hasDuties: () => alerts.isBusy() || isAwaited(), close: alerts.close };
}
