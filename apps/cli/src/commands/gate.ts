import { Argument } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import type { HoldView } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { command, group } from "../frame/command.js";
import { readJson } from "../frame/json-argument.js";
import { limit, yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { answerOutput } from "../terminal/answer.js";
import { consent } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { glimpse, moment } from "../terminal/words.js";

const id = new Argument("<id>", "the hold, such as hold-1");

const list = command("list", "list what waits for your approval", {
  example: "vyre gate list --all",
  shape: "{holds, unknown, next}",
})
  .option("--all", "also what is decided or expired")
  .addOption(limit)
  .option("--before <id>", "only holds older than this one")
  .action(async (input) => {
    const json = await request("gate.list", input);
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
    print({ json, text: [table(session, holds, cells, "Nothing waits for you."), notes.length > 0 && ["", notes]] });
  });

const show = command("show", "show a hold's card, with every field in full", {
  example: "vyre gate show hold-1",
  shape: "{hold}",
})
  .addArgument(id)
  .action(async (id) => {
    const json = await request("gate.show", { id });
    const { hold } = json;
    const next =
      hold.state === "held"
        ? `Next: vyre gate approve ${hold.id}, or: vyre gate reject ${hold.id}`
        : hold.outcome === "unknown" && !hold.dismissed && `Once you have checked: vyre gate dismiss ${hold.id}`;
    print({ json, text: [holdCard(session, hold), next && ["", next]] });
  });

const approve = command("approve", "show a hold's card, ask, and run it once", {
  details: "An edit replaces the whole content and is validated. A bad one leaves the hold waiting.",
  example: `vyre gate approve hold-1 --edit '{"kg": 10}'`,
  shape: "{data} or {error}",
})
  .addArgument(id)
  .option("--edit <json>", "run it with this content instead")
  .addOption(yes)
  .action(async (id, { edit: typed, yes }) => {
    const edit = await readJson(typed, "--edit");
    const { hold } = await request("gate.show", { id });
    // For a hold that is no longer waiting, the daemon says what became of it.
    if (hold.state === "held") {
      const question = `Approve ${hold.id}${edit === undefined ? "" : " with your edit"}?`;
      await consent(session, { card: holdCard(session, hold, edit), question, act: `approve ${hold.id}`, yes });
    }
    const { json, text } = answerOutput(session, await request("gate.approve", { id, edit }, `Running ${hold.id}`));
    print({ json, text: [`${session.paint.good("approved")}: ${hold.id} ran, and answered:`, text] });
  });

const reject = command("reject", "refuse a hold, so that nothing is sent", {
  example: 'vyre gate reject hold-2 --reason "we have enough"',
  shape: "{hold}",
})
  .addArgument(id)
  .option("--reason <words>", "why, for the agent to read")
  .action(async (id, { reason }) => {
    const json = await request("gate.reject", { id, reason });
    print({ json, text: `Rejected ${visible(json.hold.id)}. Nothing was sent.` });
  });

const dismiss = command("dismiss", "stop the reminder about a hold whose outcome is unknown", {
  example: "vyre gate dismiss hold-3",
  shape: "{hold}",
})
  .addArgument(id)
  .action(async (id) => {
    const json = await request("gate.dismiss", { id });
    print({ json, text: `Dismissed ${json.hold.id}. It stays in: vyre gate list --all` });
  });

/** `vyre gate`. */
export const gate = group("gate", "see and decide what waits for your approval", [
  list,
  show,
  approve,
  reject,
  dismiss,
]);
