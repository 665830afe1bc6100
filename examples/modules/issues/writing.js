// @ts-check
import { NUMBER, REPO, SAMPLE } from "./github.js";

/** @import { GitHub, Issue } from "./github.js" */

const BODY = /** @type {const} */ ({ type: "string", minLength: 1, maxLength: 65_536, description: "In Markdown" });
const fakes = { vault: { github: { body: SAMPLE } } };

/**
 * These tools always take `repo` and never read it from a setting, so the Gate's card shows where the post goes.
 * @type {(ctx: import("@vyre/module-sdk").ModuleContext, github: GitHub) => void}
 */
export function addWriting(ctx, { write }) {
  ctx.tool("issues.open", {
    description: "Open a GitHub issue as the person",
    input: {
      type: "object",
      required: ["repo", "title"],
      additionalProperties: false,
      properties: {
        repo: REPO,
        title: { type: "string", minLength: 1, maxLength: 256 },
        body: BODY,
        labels: { type: "array", maxItems: 20, items: { type: "string", minLength: 1 } },
      },
    },
    examples: [{ input: { repo: "northwind/bakery", title: "The oven timer drifts" }, fakes }],
    async run({ repo, ...body }) {
      const answer = await write("POST", `${repo}/issues`, body);
      if ("held" in answer) return answer;
      const issue = /** @type {Issue} */ (answer.body);
      ctx.events.emit("issues.opened", { repo, number: issue.number });
      return { repo, number: issue.number, url: issue.html_url };
    },
  });

  ctx.tool("issues.comment", {
    description: "Comment on a GitHub issue as the person",
    input: {
      type: "object",
      required: ["repo", "number", "body"],
      additionalProperties: false,
      properties: { repo: REPO, number: NUMBER, body: BODY },
    },
    examples: [{ input: { repo: "northwind/bakery", number: 7, body: "A new timer is on order." }, fakes }],
    async run({ repo, number, body }) {
      const answer = await write("POST", `${repo}/issues/${number}/comments`, { body });
      return "held" in answer ? answer : { repo, number, url: Object(answer.body).html_url };
    },
  });

  ctx.tool("issues.close", {
    description: "Close a GitHub issue as the person",
    input: {
      type: "object",
      required: ["repo", "number"],
      additionalProperties: false,
      properties: { repo: REPO, number: NUMBER, reason: { type: "string", enum: ["completed", "not_planned"] } },
    },
    examples: [{ input: { repo: "northwind/bakery", number: 7 }, fakes }],
    async run({ repo, number, reason = "completed" }) {
      const answer = await write("PATCH", `${repo}/issues/${number}`, { state: "closed", state_reason: reason });
      if ("held" in answer) return answer;
      ctx.events.emit("issues.closed", { repo, number });
      return { repo, number, state: "closed" };
    },
  });
}
