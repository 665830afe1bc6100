import type { Manifest } from "@vyre/contract";

/** A valid manifest that uses most keys. */
export const BAKERY: Manifest = {
  name: "bakery",
  version: "0.1.0",
  vyre: "1",
  description: "Takes the orders of Northwind Bakery.",
  roles: ["box"],
  requires: { memory: "^1.0.0" },
  does: {
    tools: [
      { name: "bakery.orders", summary: "list the orders" },
      { name: "bakery.target", reach: "asked" },
      { name: "bakery.flour", outward: "pay" },
    ],
    commands: [{ verb: "orders", tool: "bakery.orders", args: ["day"] }],
    watchers: ["watchers/big.json"],
  },
  watches: { emits: ["bakery.order-added"], on: ["memory.*"] },
  shows: {
    deck: ["now:bakery.orders", "slash:orders", "settings"],
    notices: ["ready"],
    capsule: { "bakery.orders": { title: "Orders" } },
  },
  settings: [
    { key: "bakery.target", label: "Target", type: "int", default: 40, min: 1, levels: ["account"], apply: "live" },
  ],
  needs: {
    tools: ["gate.request"],
    credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "order flour" }],
    network: ["*.flourco.example"],
    connections: [{ provider: "shop", purpose: "read stock" }],
    spend: { dailyUsd: 0.5 },
  },
  teaches: { memory: ["note"], tips: [{ id: "flour", text: "Write to alex@juniper.example, or read index.js." }] },
  "x-notes": { anything: true },
};
