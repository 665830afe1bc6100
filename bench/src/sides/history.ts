import { join } from "node:path";
import { createGate, type Holds } from "@vyre/gate";
import { createServices } from "@vyre/services";
import { openDatabase, transaction } from "@vyre/store";
import type { Home } from "./home.js";

const ORDER = { kind: "pay", via: "bakery.flour", module: "bakery", who: "agent", caller: "mcp:agent:kit" } as const;

function decide(holds: Holds, order: number): void {
  const content = { kg: 25, order };
  const { id } = holds.add({ ...ORDER, agent: "kit", content });
  if (order % 4 === 0) return void holds.reject(id, "too much");
  holds.claim(id);
  holds.settle(id, "done", { data: { ordered: true, ...content } });
}

/** Stops the daemon, and stores a past in its databases through the real Gate and event log. */
export async function addHistory(home: Home, size: { events: number; holds: number }): Promise<void> {
  await home.client.down();
  const state = openDatabase(join(home.path, "state.db"));
  const activity = openDatabase(join(home.path, "activity.db"));
  const { holds } = createGate({ db: state });
  const services = createServices({ state, activity });

  transaction(state, () => {
    for (let order = 0; order < size.holds; order++) decide(holds, order);
  });
  transaction(activity, () => {
    for (let id = 0; id < size.events; id++) services.events.emit("bakery", "bakery.order-added", { id, items: 2 });
  });
  services.close();
  for (const db of [state, activity]) db.close();
}
