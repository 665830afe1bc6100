import { VyreError, visible } from "@vyre/contract";
import {
  aboutTool,
  type Core,
  checkAgent,
  fields,
  notFound,
  type OpenHome,
  operation,
  reading,
} from "@vyre/home/serve";
import type { Port } from "./server.js";

const { FLAG, NAME, NOTHING, shape } = fields;
const HOLDER = { agent: NAME, profile: NAME };

/** The URLs and tokens of webhooks and of MCP over HTTP. */
export const tokenOperations = (
  { tokens }: Pick<Core, "tokens">,
  webhooks: OpenHome["webhooks"],
  port: Port,
  showProfile: OpenHome["operations"]["profile.show"],
) => ({
  /** The webhook's URL, with its token in it unless it is signed. `rotate` makes a new token, and ends the old. */
  "hooks.url": operation({
    input: shape({ tool: NAME }, { rotate: FLAG }),
    async run({ tool, rotate }) {
      const [, module, verb] = /^([a-z][a-z0-9-]*)\.([a-z][a-z0-9.-]*)$/.exec(tool) ?? [];
      const hook = module && webhooks.toolFor(tool);
      if (!hook) {
        throw new VyreError("no_such_tool", `there is no tool ${visible(tool)} with reach "hook"`);
      }
      const [origin, token] = [await port.publish(), tokens.issue(`hook:${tool}`, rotate)];
      return { tool, url: `${origin}/v1/${module}/${verb}/hook${hook.verify ? "" : `?token=${token}`}`, token };
    },
    subject: aboutTool,
  }),
  /** The webhooks that have a token. */
  "hooks.list": reading(NOTHING, () => ({
    hooks: tokens.routes().flatMap((route) => /^hook:(.*)/.exec(route)?.[1] ?? []),
  })),
  "hooks.revoke": operation({
    input: shape({ tool: NAME }),
    run({ tool }) {
      if (!tokens.revoke(`hook:${tool}`)) throw notFound("webhook for", tool);
      return { revoked: tool };
    },
    subject: aboutTool,
  }),
  /** The Streamable HTTP endpoint and a bearer token, whose holder is that agent under that profile. */
  "mcp.url": operation({
    input: shape({}, { ...HOLDER, rotate: FLAG }),
    async run({ agent = "", profile = "", rotate }, visit) {
      if (agent) checkAgent(agent);
      if (profile) await showProfile.run({ name: profile }, visit);
      const route = agent || profile ? `mcp:${agent}:${profile}` : "mcp";
      return { url: `${await port.publish()}/mcp`, token: tokens.issue(route, rotate) };
    },
  }),
  /** Ends every MCP token, or those made for this agent or profile. */
  "mcp.revoke": operation({
    input: shape({}, HOLDER),
    run(only) {
      const ending = tokens.routes().filter((route) => {
        const [kind, agent, profile] = route.split(":");
        return kind === "mcp" && (only.agent ?? agent) === agent && (only.profile ?? profile) === profile;
      });
      return { revoked: ending.filter(tokens.revoke).length > 0 };
    },
  }),
});
