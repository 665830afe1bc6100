import { Argument } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import type { HoldView } from "@vyre/daemon/client";
import { holdCard } from "../cards/gate-card.js";
import { command, group } from "../frame/command.js";
import { usageError } from "../frame/failure.js";
import { readJson } from "../frame/json-argument.js";
import { limit, yes } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { answerOutput } from "../terminal/answer.js";
import { consent } from "../terminal/prompts.js";
import { table } from "../terminal/table.js";
import { glimpse, moment } from "../terminal/words.js";
import { askInWords, bounds } from "./asks.js";
import { approveSeveral, rejectSeveral } from "./gate-several.js";
import { watch } from "./gate-watch.js";

const id = new Argument("<id>", "the hold, such as hold-1");
const ids = new Argument("<id...>", "one hold or several, such as hold-1");

const list = command("list", "list what waits for your approval", {
  example: "vyre gate list --all",
  shape: "{holds, unknown, failed, next}",
})
  .option("--all", "also what is decided or expired")
  .addOption(limit)
  .option("--before <id>", "only holds older than this one")
  .action(async (input) => {
    const json = await request("gate.list", input);
    const { holds, unknown, failed, next } = json;
    const cells = {
      id: (hold: HoldView) => hold.id,
      state: (hold: HoldView) => (input.all ? (hold.outcome ?? hold.state) : undefined),
      since: (hold: HoldView) => moment(hold.at).slice(5, 16),
      from: (hold: HoldView) => (hold.who === "person" ? "you" : hold.caller.replace(/^mcp:/, "")),
      kind: (hold: HoldView) => hold.kind,
      via: (hold: HoldView) => hold.via,
      with: (hold: HoldView) =>
        hold.kind === "vault" ? hold.card.requests[0]?.line : hold.cut ? "(large)" : glimpse(hold.content, 40),
    };
    const waiting = holds.find(({ state }) => state === "held");
    const notes = [
      ...unknown.map(({ id }) => session.paint.warn(`${id} may or may not have happened. See: vyre gate show ${id}`)),
      ...failed.map(({ id }) => session.paint.warn(`${id} was approved, but failed. See: vyre gate show ${id}`)),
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
  .option("--body", "write only a waiting request's body, byte for byte, to a file or a pipe")
  .action(async (id, { body }) => {
    if (body && process.stdout.isTTY)
      throw usageError("a body may hold anything. Send it to a file: --body > body.bin");
    if (body) return void process.stdout.write(Buffer.from((await request("gate.body", { id })).base64, "base64"));
    const json = await request("gate.show", { id });
    const { hold } = json;
    const next =
      hold.state === "held"
        ? `Next: vyre gate approve ${hold.id}, or: vyre gate reject ${hold.id}`
        : (hold.outcome === "unknown" || hold.outcome === "failed") &&
          !hold.dismissed &&
          `Once you have checked: vyre gate dismiss ${hold.id}`;
    print({ json, text: [holdCard(session, hold), next && ["", next]] });
  });

const approve = command("approve", "show a hold's card, ask, and run it once", {
  details:
    "An edit replaces the whole content and is validated. A bad one leaves the hold waiting. Several holds get one question and one passkey signature, and run in the order given.",
  example: `vyre gate approve hold-1 --edit '{"kg": 10}'`,
  shape: "{data}, {held} or {error}, with any account and rule. For several, {answers}",
})
  .addArgument(ids)
  .option("--edit <json>", "run it with this content instead")
  .option("--always", "also allow calls or requests like this one from now on. The next five flags set its terms")
  .addOption(bounds.max)
  .addOption(bounds.total)
  .addOption(bounds.oneOf)
  .addOption(bounds.free)
  .addOption(bounds.perDay)
  .addOption(yes)
  .action(async (given, { edit: typed, yes, always: isAlways, ...terms }) => {
    const [id = "", ...others] = new Set(given);
    if (!isAlways && Object.keys(terms).length > 0) throw usageError("the terms of an ask need --always");
    if (others.length > 0 && (typed !== undefined || isAlways)) throw usageError("--edit and --always take one hold");
    if (others.length > 0) return approveSeveral([id, ...others], yes);
    const edit = await readJson(typed, "--edit");
    const { hold } = await request("gate.show", { id, edit });
    // For a hold that is no longer waiting, the daemon says what became of it.
    if (hold.state === "held") {
      const always = isAlways && askInWords((await request("gate.rule", { id, edit, ...terms })).rule);
      const question = `Approve ${hold.id}${edit === undefined ? "" : " with your edit"}${always ? ", and always" : ""}?`;
      await consent(session, {
        card: holdCard(session, hold, { edited: edit !== undefined, always }),
        question,
        act: `approve ${hold.id}`,
        yes,
      });
    }
    const answer = await request("gate.approve", { id, edit, always: isAlways, ...terms }, `Running ${hold.id}`);
    if (answer.rule) session.note(askInWords(answer.rule));
    const output = answerOutput(session, answer);
    const isPlain = !answer.account && answer.held === undefined;
    const text = [isPlain && `${session.paint.good("approved")}: ${hold.id} ran, and answered:`, output.text];
    print({ ...output, json: { ...Object(output.json), rule: answer.rule }, text });
  });

const reject = command("reject", "refuse a hold, so that nothing is sent", {
  example: 'vyre gate reject hold-2 --reason "we have enough"',
  shape: "{hold}. For several, {answers}",
})
  .addArgument(ids)
  .option("--reason <words>", "why, for the agent to read")
  .action(async (given, { reason }) => {
    const [id = "", ...others] = new Set(given);
    if (others.length > 0) return rejectSeveral([id, ...others], reason);
    const json = await request("gate.reject", { id, reason });
    print({ json, text: `Rejected ${visible(json.hold.id)}. Nothing was sent.` });
  });

const dismiss = command("dismiss", "stop the reminder about a hold that failed, or whose outcome is unknown", {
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
  watch,
  dismiss,
]);
