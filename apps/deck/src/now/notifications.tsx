import type { HoldView } from "@vyre/daemon/client";
import { useEffect, useRef, useState } from "preact/hooks";
import { leads } from "../daemon/changes.js";
import { go } from "../shell/route.js";
import { Button } from "../ui/button.js";
import { sentence } from "../waiting/words.js";

const permission = (): NotificationPermission => ("Notification" in window ? Notification.permission : "denied");

/** Raises a browser notification for a hold that arrives while the page is open. It never holds the content. */
export function useHoldNotifications(holds: HoldView[] | undefined): void {
  const known = useRef<Set<string>>();
  useEffect(() => {
    if (!holds) return;
    const fresh = holds.find(({ id, who }) => known.current?.has(id) === false && who !== "person");
    known.current = new Set(holds.map(({ id }) => id));
    if (!fresh || !leads.get() || permission() !== "granted") return;
    const title = `${sentence(fresh.card.who)} is waiting for you`;
    new Notification(title, { body: fresh.card.does, tag: fresh.id }).onclick = () => {
      window.focus();
      go("hold", fresh.id);
    };
  }, [holds]);
}

export function NotifyButton() {
  const [granted, setGranted] = useState(permission);
  if (granted !== "default") {
    return (
      <span class="muted small">Notifications are {granted === "granted" ? "on" : "blocked in this browser"}</span>
    );
  }
  return (
    <Button icon="bell" onClick={() => Notification.requestPermission().then(setGranted)}>
      Notify me of holds
    </Button>
  );
}
