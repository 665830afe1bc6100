// @ts-check
import { currentName, NUMBER, REPO, refusal, SAMPLE } from "./github.js";

/** @import { GitHub, Issue } from "./github.js" */

const STEPS = [
  `CREATE TABLE issues_pins (
    repo TEXT NOT NULL COLLATE NOCASE,
    number INTEGER NOT NULL,
    title TEXT NOT NULL,
    state TEXT NOT NULL,
    updated TEXT NOT NULL,
    PRIMARY KEY (repo, number)
  )`,
];

const TEXT = /** @type {const} */ ({ type: "string" });

/** The part of a delivery that is read. Other kinds, such as `ping`, have no issue and are passed over. */
const DELIVERY = /** @type {const} */ ({
  type: "object",
  properties: {
    payload: TEXT,
    action: TEXT,
    comment: { type: "object" },
    repository: { type: "object", required: ["full_name"], properties: { full_name: REPO } },
    issue: {
      type: "object",
      required: ["number", "title", "state", "updated_at"],
      properties: { number: NUMBER, title: TEXT, state: TEXT, updated_at: TEXT, pull_request: {} },
    },
  },
});

/**
 * By default GitHub sends a form, with the JSON in its one field. The schema has then seen none of it.
 * @type {(payload: string) => import("@vyre/module-sdk").FromSchema<typeof DELIVERY>}
 */
function fromForm(payload) {
  try {
    const delivery = JSON.parse(payload);
    const { repository, issue } = delivery;
    if (!issue) return {};
    const texts = [repository.full_name, issue.title, issue.state, issue.updated_at];
    if (Number.isInteger(issue.number) && texts.every((text) => typeof text === "string")) return delivery;
  } catch {
    // Refused below.
  }
  throw refusal("bad_input", "the form's payload is not a delivery of GitHub's");
}

/**
 * Pins live only here. The webhook keeps them fresh, so nothing polls and the module sleeps between calls.
 * @type {(ctx: import("@vyre/module-sdk").ModuleContext, github: GitHub) => void}
 */
export function addPins(ctx, { read, repoOf }) {
  ctx.store.migrate(STEPS);
  const { db } = ctx.store;
  const find = db.prepare("SELECT updated FROM issues_pins WHERE repo = ? AND number = ?");
  const put = db.prepare("INSERT OR REPLACE INTO issues_pins VALUES (?, ?, ?, ?, ?)");
  const drop = db.prepare("DELETE FROM issues_pins WHERE repo = ? AND number = ?");
  const all = db.prepare("SELECT repo, number, title, state FROM issues_pins ORDER BY updated DESC");

  ctx.tool("issues.pin", {
    description: "Pin an issue, so that the person hears when it changes. Nothing is written to GitHub",
    input: {
      type: "object",
      required: ["number"],
      additionalProperties: false,
      properties: { repo: REPO, number: NUMBER, pinned: { type: "boolean", description: "False takes the pin off" } },
    },
    examples: [{ input: { repo: "northwind/bakery", number: 7 }, fakes: { vault: { github: { body: SAMPLE } } } }],
    async run({ number, pinned = true, ...given }, meta) {
      const asked = await repoOf(given.repo, meta);
      const issue = pinned ? /** @type {Issue} */ ((await read(`${asked}/issues/${number}`)).body) : undefined;
      const repo = issue ? currentName(issue, asked) : asked;
      const was = find.get(repo, number) !== undefined;
      drop.run(asked, number);
      if (issue) put.run(repo, number, issue.title, issue.state, issue.updated_at);

      const input = { repo, number, pinned };
      const inverse = { tool: "issues.pin", input: { ...input, pinned: was } };
      if (pinned !== was) await ctx.undo.record({ tool: "issues.pin", input, inverse });
      return input;
    },
  });

  ctx.tool("issues.pinned", {
    description: "Show the pinned issues, last changed first",
    examples: [{ input: {} }],
    run() {
      const pins = all.all();
      const [latest] = pins;
      if (!latest) return { title: "No pinned issues", detail: "Pin one with: vyre issues pin <number>", pins };
      const open = pins.filter(({ state }) => state === "open").length;
      const meta = `${latest.repo}#${latest.number}`;
      return { title: `Pinned issues: ${open} of ${pins.length} open`, detail: latest.title, meta, pins };
    },
  });

  ctx.tool("issues.github", {
    description: "Take GitHub's issues and issue_comment webhook deliveries",
    input: DELIVERY,
    examples: [{ input: { action: "opened", repository: { full_name: "northwind/bakery" }, issue: SAMPLE } }],
    async run(input) {
      const { action = "changed", repository, issue, comment } = input.payload ? fromForm(input.payload) : input;
      if (!repository || !issue || issue.pull_request) return { notified: false };
      const [repo, number] = [repository.full_name, issue.number];
      if (!comment && action === "opened") ctx.events.emit("issues.opened", { repo, number });
      if (!comment && action === "closed") ctx.events.emit("issues.closed", { repo, number });

      // A delivery can come twice, or after a later one.
      const pin = find.get(repo, number);
      if (!pin || issue.updated_at < String(pin.updated)) return { notified: false };
      put.run(repo, number, issue.title, issue.state, issue.updated_at);
      if (issue.updated_at === pin.updated) return { notified: false };
      const title = `${repo}#${number}: ${comment ? `comment ${action}` : action}`;
      await ctx.push.offer({ kind: "pinned-issue", title, body: issue.title });
      return { notified: true };
    },
  });
}
