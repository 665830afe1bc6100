import { isRecord, type Result, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Connection, ModuleSource } from "../options.js";
import { HeldWrite, type OutsideWrite, sendOrHold } from "../outside/gate-stage.js";
import { defineDoor, TEXT, undeclared } from "./door.js";

function checkProvider({ manifest }: ModuleSource, provider: string): void {
  if (!manifest.needs?.connections?.some((entry) => entry.provider === provider)) {
    throw undeclared("connections.call", provider, "needs.connections");
  }
}

/** A checked call to a connection. The same one is sent from a cleared run and from an approved hold. */
export function connectionWrite(
  core: Core,
  source: ModuleSource,
  provider: string,
  { tool, input = {} }: Record<string, unknown>,
): OutsideWrite & Pick<Connection, "isRead"> & { send(): Promise<Result> } {
  checkProvider(source, provider);
  if (typeof tool !== "string" || !isRecord(input)) {
    throw new VyreError("bad_input", "a call to a connection is { tool, input }: a tool's name and an object");
  }
  const connection = core.edges.connection?.(provider);
  if (!connection) {
    throw new VyreError(
      "no_connection",
      `there is no connection to ${provider}. The person adds it with: vyre connections add ${provider}`,
    );
  }
  return {
    kind: "connection",
    via: `connections.call:${provider}`,
    content: { tool, input },
    uses: { connections: [provider] },
    isRead: (name) => connection.isRead(name),
    send: () => connection.call(tool, input).catch((thrown) => ({ error: toFailure(thrown) })),
  };
}

export const connectionsCall = defineDoor({
  args: { type: "object", required: ["provider", "tool"], properties: { provider: TEXT, tool: TEXT, input: {} } },
  admit(visit, { provider, tool, input }) {
    checkProvider(visit.source, provider);
    return async () => {
      try {
        const call = connectionWrite(visit.core, visit.source, provider, { tool, input });
        if (await call.isRead(tool)) return await call.send();
        return await sendOrHold(visit, call, call.send, ({ error }) => error?.code === "outcome_unknown");
      } catch (thrown) {
        return thrown instanceof HeldWrite ? { held: thrown.held } : { error: toFailure(thrown) };
      }
    };
  },
});
