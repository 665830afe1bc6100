// @ts-check
import { plain } from "./feed.js";
import { refusal } from "./shelf.js";

/** @import { ModuleContext } from "@vyre/module-sdk" */
/** @import { Shelf } from "./shelf.js" */

const ID = /** @type {const} */ ({ type: "integer", minimum: 1, description: "An item's id, from digest.latest" });

/**
 * Where the digest meets other modules and a vendor's server. It works without any of them.
 * @type {(ctx: ModuleContext, shelf: Shelf) => () => void} Gives the function that stops listening.
 */
export function addSharing(ctx, shelf) {
  ctx.tool("digest.file", {
    description: "Propose a GitHub issue about an item, through the issues module. It waits for the person's approval",
    input: {
      type: "object",
      required: ["id", "repo"],
      additionalProperties: false,
      properties: { id: ID, repo: { type: "string", maxLength: 140, description: "The repository, as owner/name" } },
    },
    examples: [{ input: { id: 1, repo: "northwind/bakery" } }],
    run({ id, repo }) {
      const { source, title, link, summary } = shelf.item(id);
      const body = [summary && `> ${summary}`, `From ${source}`, link].filter(Boolean).join("\n\n");
      const why = `to follow up an item from ${source}`;
      return ctx.gate.request({ kind: "post", via: "issues.open", to: repo, content: { repo, title, body }, why });
    },
  });

  ctx.tool("digest.save", {
    description: "Propose saving an item to the person's knowledge graph. It waits for their approval",
    input: { type: "object", required: ["id"], additionalProperties: false, properties: { id: ID } },
    examples: [{ input: { id: 1 } }],
    async run({ id }) {
      const { source, title, link, summary } = shelf.item(id);
      const entity = { name: title, entityType: "article", observations: [source, link, summary].filter(Boolean) };
      const answer = await ctx.connections.call("graph", "create_entities", { entities: [entity] });
      if (answer.error) throw refusal(answer.error.code, answer.error.message);
      return answer.held ? { held: answer.held } : { saved: true };
    },
  });

  // An event carries only ids, so the words come from the module that owns them.
  return ctx.events.on("issues.opened", async ({ payload: { repo, number } }) => {
    /** @type {import("@vyre/module-sdk").Answer<{ title: string, url: string, body: string }>} */
    const { data, error } = await ctx.call("issues.read", { repo, number });
    if (!data) return ctx.log.warn(`${repo}#${number} is left out of the digest: ${error?.message}`);
    const entry = {
      key: `${repo}#${number}`,
      title: plain(data.title, 200),
      link: data.url,
      summary: plain(data.body, 300),
    };
    shelf.addItems("issues", String(repo), [entry]);
  });
}
