import { VyreError, visible } from "@vyre/contract";
import { aboutTool, type Core, fields, notFound, operation, reading } from "@vyre/home/serve";
import { hookFor } from "./hooks.js";
import type { Port } from "./server.js";

const { FLAG, NAME, NOTHING, shape } = fields;

/** The URLs and tokens of webhooks and of MCP over HTTP. */
export const tokenOperations = ({ host, tokens }: Pick<Core, "host" | "tokens">, port: Port) => ({
  /** The webhook's URL, with its own token in it. `rotate` makes a new token, and the old one stops working. */
  "hooks.url": operation({
    input: shape({ tool: NAME }, { rotate: FLAG }),
    async run({ tool, rotate }) {
      const [, module, verb] = /^([a-z][a-z0-9-]*)\.([a-z][a-z0-9.-]*)$/.exec(tool) ?? [];
      if (!module || !verb || !hookFor(host, module, verb)) {
        throw new VyreError("no_such_tool", `there is no tool ${visible(tool)} with reach "hook"`);
      }
      const [origin, token] = [await port.publish(), tokens.issue(`hook:${tool}`, rotate)];
      return { tool, url: `${origin}/v1/${module}/${verb}/hook?token=${token}`, token };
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
  /** The Streamable HTTP endpoint and its bearer token. */
  "mcp.url": operation({
    input: shape({}, { rotate: FLAG }),
    run: async ({ rotate }) => ({ url: `${await port.publish()}/mcp`, token: tokens.issue("mcp", rotate) }),
  }),
  "mcp.revoke": operation({ input: NOTHING, run: () => ({ revoked: tokens.revoke("mcp") }) }),
});
