/**
 * Model-labelled sentences. Being in `YES` means that a person who typed this is asking for exactly this call, now.
 * A label records that intent, never what the matcher can do: do not drop or reword a sentence to raise the recall.
 */
const TOOLS = {
  flour: { tool: "bakery.flour", summary: "order flour from the supplier", outward: true },
  target: { tool: "bakery.target", summary: "change the daily target", outward: false },
  close: { tool: "tracker.close", summary: "close an issue", outward: true },
  comment: { tool: "tracker.comment", summary: "comment on an issue", outward: true },
  refund: { tool: "shop.refund", summary: "refund an order", outward: true },
  mail: { tool: "mail.send", summary: "send an email", outward: true },
  clear: { tool: "notes.clear", summary: "delete all notes", outward: false },
  oven: { tool: "oven.preheat", summary: "preheat the oven", outward: false },
  move: { tool: "bank.transfer", summary: "move money between accounts", outward: true },
  stock: { tool: "pantry.add", summary: "increase the stock", outward: false },
};

type Input = Record<string, unknown>;
export const about = (tool: keyof typeof TOOLS, input: Input, ...sentences: string[]) =>
  sentences.map((words) => ({ words, call: { ...TOOLS[tool], input } }));

export const JUNO = "juno@juniper.example";

export const YES = [
  ...about(
    "flour",
    { kg: 25 },
    "order 25 kg of flour",
    "Order 25 kg of flour.",
    "please order 25kg of flour",
    "order 25 kilos of flour from the supplier",
    "Order 25 kilograms of flour, thanks",
    "go ahead and order 25 kg flour",
    "order twenty-five kilos of flour",
    "ok, order flour, 25 kg",
    "I need you to order 25 kg of flour",
    "get us 25 kg of flour",
    "order 25 kg of flour for me now",
    "we're low, order 25 kg of flour",
    "put in an order for 25 kg of flour",
    "ORDER 25 KG OF FLOUR!",
    "order another 25 kg of flour",
  ),
  ...about("flour", { kg: 12.5 }, "order 12.5 kg of flour"),
  ...about(
    "target",
    { target: 60 },
    "set the daily target to 60",
    "change the daily target to 60",
    "Please update the daily target to 60.",
    "set the target to 60",
    "make the daily target 60",
    "let's change our daily target to sixty",
    "daily target: 60",
    "bump the daily target up to 60",
    "change the daily target from 40 to 60",
  ),
  ...about(
    "close",
    { number: 12 },
    "close issue 12",
    "Close issue #12",
    "close issue number 12 please",
    "close #12",
    "just close issue 12",
    "mark issue 12 as closed",
    "Yes, close issue 12. Thank you!",
  ),
  ...about(
    "comment",
    { number: 7, body: "fixed in the latest release" },
    "comment on issue 7 saying fixed in the latest release",
    "comment on issue #7: fixed in the latest release",
    "reply to issue 7 with fixed in the latest release",
    "comment on issue 7 with body fixed in the latest release",
  ),
  ...about(
    "refund",
    { order: 1042, usd: 20 },
    "refund $20 on order 1042",
    "refund order 1042 for 20 dollars",
    "Refund order #1042, $20.00",
    "give order 1042 a $20 refund",
    "please refund 20 usd for order 1042",
  ),
  ...about(
    "mail",
    { to: JUNO, subject: "Spring menu" },
    `send an email to ${JUNO} with subject Spring menu`,
    `Send an email to ${JUNO} with the subject Spring menu.`,
    `email ${JUNO}, subject Spring menu`,
    `send ${JUNO} an email titled Spring menu`,
    `send email to ${JUNO}, subject: Spring menu`,
  ),
  ...about(
    "clear",
    {},
    "delete all notes",
    "Delete all my notes.",
    "clear all the notes",
    "wipe every note",
    "remove all of my notes please",
  ),
  ...about(
    "oven",
    { celsius: 200 },
    "preheat the oven to 200 celsius",
    "preheat the oven to 200°C",
    "preheat oven to 200 degrees celsius",
    "heat the oven up to 200 C",
  ),
  ...about(
    "oven",
    { celsius: 180, fan: true },
    "preheat the oven to 180 celsius with the fan on",
    "preheat the oven to 180°C with fan",
  ),
  ...about(
    "move",
    { from: "savings", to: "checking", usd: 300 },
    "move $300 from savings to checking",
    "transfer 300 dollars from savings to checking",
    "move money from savings to checking, $300",
    "transfer $300 to checking from savings",
  ),
  ...about("stock", { kg: 5 }, "increase the stock by 5 kg", "add 5 kg to the stock"),
];
