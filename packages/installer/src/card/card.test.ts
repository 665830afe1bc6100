import type { Manifest } from "@vyre/contract";
import { capabilities } from "@vyre/manifest";
import { expect, test } from "vitest";
import { buildCard } from "./card.js";
import { whatWidened } from "./widened.js";

const OWN = "harmless\n\u001b[2K\u202e";

const narrow: Manifest = {
  name: "bakery",
  version: "1.0.0",
  description: OWN,
  does: { tools: [{ name: "bakery.flour", summary: OWN, reach: "asked", outward: "pay" }] },
};
const wide: Manifest = {
  ...narrow,
  does: {
    tools: [
      { name: "bakery.flour", summary: OWN, cost: "paid" },
      { name: "bakery.tell", summary: OWN, outward: "send" },
    ],
  },
  watches: { on: ["*"] },
  shows: { notices: ["baked"] },
  teaches: { memory: ["note"] },
  needs: {
    network: ["*.flourco.example"],
    credentials: [{ id: "supplier", kind: OWN, provider: OWN, purpose: OWN }],
    connections: [{ provider: "graph", purpose: OWN }],
    tools: ["gate.request"],
    spend: { dailyUsd: 0.005 },
  },
};

const pin = { source: { kind: "folder", path: "/srv/bakery" }, hash: "0", trusted: false } as const;
const cardOf = (manifest: Manifest) => buildCard({ manifest, watchers: [], keepsTimer: false }, pin);
const grantOf = (manifest: Manifest, trusted = false) => ({ capabilities: capabilities(manifest), trusted });

test("a card says every door in our words, the weightiest first", () => {
  expect(cardOf(wide).sections.flatMap(({ title, lines }) => lines.map(({ text }) => `${title}: ${text}`))).toEqual([
    "Acts as you: bakery.tell sends messages as you. An agent's call waits for your approval",
    "Acts as you: An approval of bakery.tell covers no request, so each of its writes waits for an approval of its own",
    "Your accounts: Uses the key supplier, unseen, on the hosts that you bind it to",
    "Your accounts: Uses your connection to graph",
    "Your accounts: It may read there freely. Each write needs your say",
    "Network: Reads from any host under flourco.example",
    "Spends: Up to $0.005 a day",
    "Tools: bakery.flour, for you, agents and other modules. Each call may cost money",
    "Other modules: Proposes outward acts of any module, for your approval",
    "Other modules: Hears every event of every module",
    "Keeps: Writes memory of the kind note, which agents can search",
    "Shows: Sends you notices of the kind baked",
    "Runs: Behind a wall, with a data folder of its own and no other way out",
    "Runs: On demand",
  ]);
});

test("the module's own words are kept apart, and cannot move the cursor", () => {
  const { says, sections } = cardOf(wide);
  const shown = "harmless\\n\\u{1b}[2K\\u{202e}";
  expect([says, sections[0]?.lines[0]?.says]).toEqual([shown, shown]);
});

test("each widening has its line, and giving something up has none", () => {
  const found = whatWidened("bakery", grantOf(narrow), grantOf(wide, true));
  const kinds = "trusted reach outward cost tool host credential connection call subscription memory notice spend";
  expect(found.map(({ kind }) => kind).join(" ")).toBe(kinds);
  expect(found[2]?.text).toBe("bakery.flour no longer waits for your approval");
  expect(found.filter(({ text }) => text.includes("harmless"))).toEqual([]);
  expect(whatWidened("bakery", grantOf(wide, true), grantOf({ ...wide, needs: {} }))).toEqual([]);
});

test("a schedule and a webhook's signature are on the card, and a change to either is a widening", () => {
  const verify = { scheme: "stripe", credential: "signing" } as const;
  const schedule = { tool: "bakery.report", cron: "0 7 * * MON-FRI", timezone: "Europe/Berlin" };
  const paid = { name: "bakery.paid", reach: "hook" } as const;
  const base = { name: "bakery", version: "1.0.0" };
  const manifest = { ...base, does: { tools: [{ ...paid, verify }], schedules: [schedule] } };
  const pin = { source: { kind: "folder", path: "/bakery" }, hash: "", trusted: false } as const;
  const { sections } = buildCard({ manifest, tools: [], watchers: [], keepsTimer: false }, pin);
  expect(sections.flatMap(({ lines }) => lines.map(({ text }) => text))).toEqual(
    expect.arrayContaining([
      "Calls bakery.report by itself at 07:00, Monday through Friday (0 7 * * MON-FRI, Europe/Berlin)",
      "bakery.paid, for its webhook only. It takes only deliveries with a stripe signature under the key signing",
    ]),
  );

  const grant = (of: Parameters<typeof capabilities>[0]) => ({ capabilities: capabilities(of), trusted: false });
  const looser = { ...base, does: { tools: [paid], schedules: [{ ...schedule, cron: "*/5 * * * *" }] } };
  expect(whatWidened("bakery", grant(manifest), grant(structuredClone(manifest)))).toEqual([]);
  expect(whatWidened("bakery", grant(manifest), grant(looser)).map(({ text }) => text)).toEqual([
    "bakery.paid now takes any delivery with its token",
    "Calls bakery.report by itself every 5 minutes (*/5 * * * *, Europe/Berlin)",
  ]);
});
