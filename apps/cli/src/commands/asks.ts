import { isRecord, visible } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import { command } from "../frame/command.js";
import { usageError } from "../frame/failure.js";
import { argument, asJson, option, optional, pairs, readNumber, repeated, toggle, whole } from "../frame/params.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

type Ask = Output<"asks.add">["ask"];

function terms(ask: Ask): string {
  const fixed = Object.entries(ask.input).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  const bounded = ask.standing ? Object.entries(ask.max).map(([key, most]) => `${key} up to ${most}`) : [];
  const free = ask.standing ? ask.free.map((key) => `any ${key}`) : [];
  return [...fixed, ...bounded, ...free].join(", ") || "no arguments";
}

const lasts = (ask: Ask): string =>
  ask.standing
    ? `${ask.perDay} a day, ${ask.usedToday ?? 0} used today`
    : `once, until ${moment(ask.expiresAt ?? ask.at)}`;

const add = command({
  name: "asks add",
  summary: "let an agent make a call that would be refused or held",
  details:
    "A plain ask covers exactly these arguments, once, within 15 minutes. A standing one lasts until you revoke it.",
  params: {
    tool: argument("an asked or outward tool"),
    json: asJson(optional("the arguments that are fixed")),
    standing: toggle("keep it until it is revoked"),
    max: pairs("key=n", "with --standing: this argument may be any number from 0 up to n", readNumber),
    free: repeated("key", "with --standing: this argument may be anything"),
    perDay: whole("n", "with --standing: calls in one UTC day (default: 1)"),
    agent: option("name", "cover only this agent's calls"),
  },
  example: "vyre asks add bakery.flour --standing --max kg=50 --per-day 2",
  shape: "{ask}",
  async run({ json: input = {}, free, ...rest }, session) {
    if (!isRecord(input)) throw usageError("<json> must be an object of the tool's arguments");
    const json = await session.request("asks.add", { ...rest, input, free: free.length > 0 ? free : undefined });
    const { ask } = json;
    return {
      json,
      text: visible(`${ask.id}: ${ask.agent ?? "any agent"} may call ${ask.tool} with ${terms(ask)} (${lasts(ask)}).`),
    };
  },
});

const list = command({
  name: "asks list",
  summary: "list the asks that still stand",
  example: "vyre asks list",
  shape: "{asks}",
  async run(_, session) {
    const json = await session.request("asks.list", {});
    const text = table(
      session,
      json.asks,
      { id: (ask) => ask.id, tool: (ask) => ask.tool, agent: (ask) => ask.agent, lasts, with: terms },
      "No ask stands. Make one with: vyre asks add <tool> [json]",
    );
    return { json, text };
  },
});

const revoke = command({
  name: "asks revoke",
  summary: "take an ask back",
  params: { id: argument("the ask, such as ask-1") },
  example: "vyre asks revoke ask-1",
  shape: "{ask}",
  async run(input, session) {
    const json = await session.request("asks.revoke", input);
    return { json, text: `Revoked ${json.ask.id}.` };
  },
});

export const commands = [add, list, revoke];
