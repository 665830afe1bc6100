import { isRecord, toFailure, VyreError } from "@vyre/contract";
import type { Core } from "../core.js";
import type { Connection, ModuleSource } from "../options.js";
import { decide } from "../outside/gate-stage.js";
import { outgoingCall } from "../outside/outgoing.js";
import { HeldWrite } from "../outside/waiters.js";
import { defineDoor, TEXT, undeclared } from "./door.js";

function checkProvider({ manifest }: ModuleSource, provider: string): void {
  if (!manifest.needs?.connections?.some((entry) => entry.provider === provider)) {
    throw undeclared("connections.call", provider, "needs.connections");
  }
}

/** A checked call to a connection. The same one is sent from a cleared run and from an approved hold. */
export function connectionCall(
  { edges }: Pick<Core, "edges">,
  source: ModuleSource,
  provider: string,
  { tool, input = {} }: Record<string, unknown>,
): { connection: Connection; tool: string; input: Record<string, unknown> } {
  checkProvider(source, provider);
  if (typeof tool !== "string" || !isRecord(input)) {
    throw new VyreError("bad_input", "a call to a connection is { tool, input }: a tool's name and an object");
  }
  const connection = edges.connection?.(provider);
  if (!connection) {
    throw new VyreError(
      "no_connection",
      `there is no connection to ${provider}. The person adds it with: vyre connections add ${provider}`,
    );
  }
  return { connection, tool, input };
}

export const connectionsCall = defineDoor({
  args: { type: "object", required: ["provider", "tool"], properties: { provider: TEXT, tool: TEXT, input: {} } },
  admit(visit, { provider, tool, input }) {
    checkProvider(visit.source, provider);
    async function send(): Promise<unknown> {
      const call = connectionCall(visit.core, visit.source, provider, { tool, input });
      const out = outgoingCall(visit.source.manifest.name, call.connection, provider, tool, call.input);
      return (await call.connection.isRead(tool)) ? out.send() : decide(visit, out);
    }
    return () =>
      (visit.run?.traffic.track(send()) ?? send()).catch((thrown) =>
        thrown instanceof HeldWrite ? { held: thrown.held } : { error: toFailure(thrown) },
      );
  },
});
