import { Option } from "@commander-js/extra-typings";
import { isRecord, VyreError, visible } from "@vyre/contract";
import type { Output } from "@vyre/daemon/client";
import { command, group } from "../frame/command.js";
import { usageError } from "../frame/failure.js";
import { readJson } from "../frame/json-argument.js";
import { amount, pairs, repeated, whole } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { readStdin } from "../terminal/stdin.js";
import { table } from "../terminal/table.js";
import { moment } from "../terminal/words.js";

type Ask = Output<"asks.add">["ask"];

/** An ask before or after it is made. */
type Terms = Output<"gate.rule">["rule"] & Partial<Pick<Ask, "at" | "expiresAt" | "usedToday" | "spentToday">>;

function terms({ request, input = {}, max = {}, total = {}, oneOf = {}, free = [], spentToday = {} }: Terms): string {
  const each = <Bound>(bounds: Record<string, Bound>, words: (bound: Bound, key: string) => string) =>
    Object.entries(bounds).map(([key, bound]) => `${key} ${words(bound, key)}`);
  const parts = [
    ...each(input, (value) => JSON.stringify(value)),
    ...each(oneOf, (values) => values.map((value) => JSON.stringify(value)).join(" or ")),
    ...each(max, (most) => `up to ${most}`),
    ...each(
      total,
      (most, key) => `at most ${most} a day in all${spentToday[key] ? ` (${spentToday[key]} so far)` : ""}`,
    ),
    ...free.map((key) => `any ${key}`),
  ];
  return request ?? (parts.join(", ") || "no arguments");
}

function lasts({ standing, request, total, perDay, usedToday, expiresAt = 0 }: Terms): string {
  if (!standing && !request) return `once, until ${moment(expiresAt)}`;
  const count = perDay ?? (request || total ? "any number" : 1);
  return `${count} a day${usedToday === undefined ? "" : `, ${usedToday} used today`}`;
}

/** What an ask allows, in a sentence. One that has been made begins with its id. */
export const askInWords = (ask: Terms & { id?: string }): string =>
  visible(
    (ask.id ? `${ask.id}: ` : "") +
      (ask.request
        ? `${ask.tool} may send ${ask.request} without a card (${lasts(ask)}).`
        : `${ask.agent ?? "any agent"} may call ${ask.tool} with ${terms(ask)} (${lasts(ask)}).`),
  );

/** The flags that open a standing ask's arguments, for `asks add` and `gate approve --always` alike. */
export const bounds = {
  max: new Option("--max <key=n>", "this argument may be any number from 0 up to n. Repeatable").argParser(
    pairs(amount),
  ),
  total: new Option("--total <key=n>", "this argument may add up to n in one UTC day. Repeatable").argParser(
    pairs(amount),
  ),
  oneOf: new Option("--one-of <key=a,b>", "this argument may be any of these values. Repeatable").argParser(
    (pair: string, earlier: Record<string, string[]> = {}) => {
      const more = Object.entries(pairs((text) => text.split(",").map((value) => value.trim()))(pair));
      return {
        ...earlier,
        ...Object.fromEntries(more.map(([key, values]) => [key, [...(earlier[key] ?? []), ...values]])),
      };
    },
  ),
  free: new Option("--free <key>", "this argument may be anything. Repeatable").argParser(repeated),
  perDay: new Option(
    "--per-day <n>",
    "uses in one UTC day (default: 1, or no limit for a request or with --total)",
  ).argParser(whole()),
};

/** Never a usage error: to an agent's app, exit code 2 from a hook means that the prompt is to be blocked. */
async function promptFromHook(): Promise<string> {
  const text = process.stdin.isTTY ? "" : await readStdin();
  try {
    const { prompt } = JSON.parse(text);
    if (typeof prompt === "string") return prompt;
  } catch {
    // The refusal below says what was expected.
  }
  throw new VyreError("bad_input", `--hook reads JSON such as {"prompt": "..."} on stdin. Run it from a prompt hook`);
}

const add = command("add", "let an agent make a call that would be refused or held", {
  details:
    "A plain ask covers exactly these arguments, once, within 15 minutes. A standing one may have bounds, and lasts until you revoke it. So does a request rule, in whose path * is one segment.",
  example: "vyre asks add bakery.flour --standing --max kg=50 --per-day 2",
  shape: "{ask}",
})
  .argument("<tool>", "an asked or outward tool, or with --request a module")
  .argument("[json]", "the arguments that are fixed")
  .option("--standing", "keep it until it is revoked")
  .addOption(bounds.max)
  .addOption(bounds.total)
  .addOption(bounds.oneOf)
  .addOption(bounds.free)
  .option("--request <rule>", 'let the module send this unasked, such as "POST api.notes.example/v1/search"')
  .addOption(bounds.perDay)
  .option("--agent <name>", "cover only this agent's calls")
  .action(async (tool, typed = "{}", limits) => {
    const input = await readJson(typed, "<json>");
    if (!isRecord(input)) throw usageError("<json> must be an object of the tool's arguments");
    const json = await request("asks.add", { ...limits, tool, input });
    print({ json, text: askInWords(json.ask) });
  });

const list = command("list", "list the asks that still stand", {
  example: "vyre asks list",
  shape: "{asks}",
}).action(async () => {
  const json = await request("asks.list", {});
  const text = table(
    session,
    json.asks,
    { id: (ask) => ask.id, tool: (ask) => ask.tool, agent: (ask) => ask.agent, lasts, with: terms },
    "No ask stands. Make one with: vyre asks add <tool> [json]",
  );
  print({ json, text });
});

const revoke = command("revoke", "take an ask back", {
  example: "vyre asks revoke ask-1",
  shape: "{ask}",
})
  .argument("<id>", "the ask, such as ask-1")
  .action(async (id) => {
    const json = await request("asks.revoke", { id });
    print({ json, text: `Revoked ${json.ask.id}.` });
  });

/** `vyre asks`. */
export const asks = group("asks", "let agents make certain calls without a card", [add, list, revoke]);

/** `vyre said`. */
export const said = command("said", "let your own words clear one matching call by an agent", {
  details: "Words from --hook never clear an outward tool. They show on its card.",
  example: 'vyre said "order 25 kg of flour"',
  shape: "{said}",
})
  .argument("[words...]", "what you ask for")
  .option("--hook", "read an agent's prompt hook on stdin, and print nothing")
  .action(async (words, { hook = false }) => {
    if (hook === words.length > 0) throw usageError("give either your words or --hook");
    const json = await request("said", { words: hook ? await promptFromHook() : words.join(" "), hook });
    // What a hook prints goes to the model.
    print({
      json,
      text: !hook && `Noted until ${moment(json.said.expiresAt)}. One call that plainly matches may go through.`,
    });
  });
