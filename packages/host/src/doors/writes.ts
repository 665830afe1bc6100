import { isRecord, type Result, toFailure, type VaultResponse, VyreError } from "@vyre/contract";
import type { Write } from "@vyre/gate";
import { finding } from "@vyre/manifest";
import { prepareRequest } from "@vyre/vault";
import type { Core } from "../core.js";
import type { Connection, ModuleSource } from "../options.js";
import type { Ending } from "../routing/carry-out.js";
import { refusal, undeclared } from "./door.js";

/** A checked request to the outside. The same one is sent from a cleared run and from an approved hold. */
export interface OutsideWrite<Answer> extends Write {
  kind: "vault" | "connection";
  /** What the hold's card says it could use. */
  uses: { credentials: { id: string; hosts: string[] }[] } | { connections: string[] };
  send(): Promise<Answer>;
  ending(answer: Answer): Ending;
}

/** The name in the vault of a credential that the manifest declares. */
export function declaredItem({ manifest }: ModuleSource, id: string): string {
  const entry = manifest.needs?.credentials?.find((credential) => credential.id === id);
  if (!entry) throw refusal(finding("undeclared-credential", { id }));
  return entry.item ?? id;
}

export function vaultWrite(core: Core, source: ModuleSource, id: string, given: unknown): OutsideWrite<VaultResponse> {
  const module = source.manifest.name;
  const item = declaredItem(source, id);
  const request = prepareRequest(given);
  const { hosts } = core.vault.check(module, item, request.url);
  return {
    kind: "vault",
    via: `vault.request:${id}`,
    method: request.method,
    content: request,
    uses: { credentials: [{ id, hosts }] },
    send: () => core.vault.send(module, item, request, (hop) => core.edges.transport(hop, { module, credential: id })),
    ending: (data) => ({ result: { data }, unknown: false }),
  };
}

export function checkProvider({ manifest }: ModuleSource, provider: string): void {
  if (!manifest.needs?.connections?.some((entry) => entry.provider === provider)) {
    throw undeclared("connections.call", provider, "needs.connections");
  }
}

export function connectionWrite(
  core: Core,
  source: ModuleSource,
  provider: string,
  { tool, input = {} }: Record<string, unknown>,
): OutsideWrite<Result> & Pick<Connection, "isRead"> {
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
    send: async () =>
      core.vault.scrub(await connection.call(tool, input).catch((thrown) => ({ error: toFailure(thrown) }))),
    ending: (result) => ({ result, unknown: result.error?.code === "outcome_unknown" }),
  };
}
