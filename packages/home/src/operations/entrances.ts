import { randomBytes } from "node:crypto";
import { VyreError, visible } from "@vyre/contract";
import type { Parts } from "../parts.js";
import { hookFor } from "../served/http/hooks.js";
import { FLAG, NAME, NOTHING, shape } from "./fields.js";
import { notFound } from "./lookup.js";
import { aboutTool, operation } from "./operation.js";

async function open({ records, http }: Parts, door: string, rotate = false) {
  const origin = await http.publish();
  const token = (!rotate && records.tokens.get(door)) || randomBytes(32).toString("base64url");
  records.tokens.set(door, token);
  return { origin, token };
}

export const entrances = {
  /** The webhook's URL, with its own token in it. `rotate` makes a new token, and the old one stops working. */
  "hooks.url": operation({
    input: shape({ tool: NAME }, { rotate: FLAG }),
    async run(parts, { tool, rotate }) {
      const [, module, verb] = /^([a-z][a-z0-9-]*)\.([a-z][a-z0-9.-]*)$/.exec(tool) ?? [];
      if (!module || !verb || !hookFor(parts, module, verb)) {
        throw new VyreError("no_such_tool", `${visible(tool)} is not a tool with reach "hook". See: vyre tools`);
      }
      const { origin, token } = await open(parts, `hook:${tool}`, rotate);
      return { tool, url: `${origin}/v1/${module}/${verb}/hook?token=${token}`, token };
    },
    subject: aboutTool,
  }),
  /** The webhooks that have a token. */
  "hooks.list": operation({
    input: NOTHING,
    presence: "reads",
    run: ({ records }) => ({ hooks: records.tokens.list().flatMap(([door]) => /^hook:(.*)/.exec(door)?.[1] ?? []) }),
  }),
  "hooks.revoke": operation({
    input: shape({ tool: NAME }),
    run({ records }, { tool }) {
      if (!records.tokens.remove(`hook:${tool}`)) throw notFound("webhook for", tool, "hooks list");
      return { revoked: tool };
    },
    subject: aboutTool,
  }),
  /** The Streamable HTTP endpoint and its bearer token. */
  "mcp.url": operation({
    input: shape({}, { rotate: FLAG }),
    async run(parts, { rotate }) {
      const { origin, token } = await open(parts, "mcp", rotate);
      return { url: `${origin}/mcp`, token };
    },
  }),
  "mcp.revoke": operation({ input: NOTHING, run: ({ records }) => ({ revoked: records.tokens.remove("mcp") }) }),
  "profile.list": operation({
    input: NOTHING,
    presence: "reads",
    run: async ({ home }) => ({ profiles: (await import("@vyre/tool-registry-vyre")).listProfiles(home) }),
  }),
  "profile.show": operation({
    input: shape({ name: NAME }),
    presence: "reads",
    async run({ home, host }, { name }) {
      const { showProfile } = await import("@vyre/tool-registry-vyre");
      return { profile: showProfile(home, name, host.tools({ who: "agent", name: "agent" })) };
    },
  }),
};
