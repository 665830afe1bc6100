import { visible } from "@vyre/contract";
import type { HoldView } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { command } from "../frame/command.js";
import { argument, asJson, limit, option, toggle, yes } from "../frame/params.js";
import { answerOutput } from "../terminal/answer.js";
import { consent } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { glimpse, moment } from "../terminal/words.js";

const id = argument("the hold, such as hold-1");

const list = command({
  name: "gate list",
  summary: "list what waits for your approval",
  params: {
    all: toggle("also what is decided or expired"),
    limit,
    before: option("id", "only holds older than this one"),
  },
  example: "vyre gate list --all",
  shape: "{holds, unknown, next}",
  async run(input, session) {
    const json = await session.request("gate.list", input);
    const { holds, unknown, next } = json;
    const cells = {
      id: (hold: HoldView) => hold.id,
      state: (hold: HoldView) => (input.all ? (hold.outcome ?? hold.state) : undefined),
      since: (hold: HoldView) => moment(hold.at).slice(5, 16),
      from: (hold: HoldView) => (hold.who === "person" ? "you" : hold.caller.replace(/^mcp:/, "")),
      kind: (hold: HoldView) => hold.kind,
      via: (hold: HoldView) => hold.via,
      with: (hold: HoldView) => glimpse(hold.content, 40),
    };
    const waiting = holds.find(({ state }) => state === "held");
    const notes = [
      ...unknown.map(({ id }) => session.paint.warn(`${id} may or may not have happened. See: vyre gate show ${id}`)),
      ...(next ? [`Older ones: vyre gate list${input.all ? " --all" : ""} --before ${next}`] : []),
      ...(waiting ? [`See one in full and decide: vyre gate approve ${waiting.id}`] : []),
    ];
    return { json, text: [table(session, holds, cells, "Nothing waits for you."), notes.length > 0 && ["", notes]] };
  },
});

const show = command({
  name: "gate show",
  summary: "show a hold's card, with every field in full",
  params: { id },
  example: "vyre gate show hold-1",
  shape: "{hold}",
  async run(input, session) {
    const json = await session.request("gate.show", input);
    const { hold } = json;
    const next =
      hold.state === "held"
        ? `Next: vyre gate approve ${hold.id}, or: vyre gate reject ${hold.id}`
        : hold.outcome === "unknown" && !hold.dismissed && `Once you have checked: vyre gate dismiss ${hold.id}`;
    return { json, text: [holdCard(session, hold), next && ["", next]] };
  },
});

const approve = command({
  name: "gate approve",
  summary: "show a hold's card, ask, and run it once",
  details: "An edit replaces the whole content and is validated. A bad one leaves the hold waiting.",
  params: { id, edit: asJson(option("json", "run it with this content instead")), yes },
  example: `vyre gate approve hold-1 --edit '{"kg": 10}'`,
  shape: "{data} or {error}",
  async run({ id, edit, yes }, session) {
    const { hold } = await session.request("gate.show", { id });
    // For a hold that is no longer waiting, the daemon says what became of it.
    if (hold.state === "held") {
      const question = `Approve ${hold.id}${edit === undefined ? "" : " with your edit"}?`;
      await consent(session, { card: holdCard(session, hold, edit), question, act: `approve ${hold.id}`, yes });
    }
    const { json, text } = answerOutput(
      session,
      await session.request("gate.approve", { id, edit }, `Running ${hold.id}`),
    );
    return { json, text: [`${session.paint.good("approved")}: ${hold.id} ran, and answered:`, text] };
  },
});

const reject = command({
  name: "gate reject",
  summary: "refuse a hold, so that nothing is sent",
  params: { id, reason: option("words", "why, for the agent to read") },
  example: 'vyre gate reject hold-2 --reason "we have enough"',
  shape: "{hold}",
  async run(input, session) {
    const json = await session.request("gate.reject", input);
    return { json, text: `Rejected ${visible(json.hold.id)}. Nothing was sent.` };
  },
});

const dismiss = command({
  name: "gate dismiss",
  summary: "stop the reminder about a hold whose outcome is unknown",
  params: { id },
  example: "vyre gate dismiss hold-3",
  shape: "{hold}",
  async run(input, session) {
    const json = await session.request("gate.dismiss", input);
    return { json, text: `Dismissed ${json.hold.id}. It stays in: vyre gate list --all` };
  },
});

export const commands = [list, show, approve, reject, dismiss];
