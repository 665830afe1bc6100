import { isRecord, type VaultRequest } from "@vyre/contract";
import type { HttpRequest, HttpResponse } from "@vyre/egress";
import type { DoorUse, Edges } from "@vyre/host";
import { prepareRequest } from "@vyre/vault";
import { answerOf, byDefault, entryOf, type FakeResponse, type Script } from "./fakes.js";

const asText = (body: unknown): string => (typeof body === "string" ? body : (JSON.stringify(body) ?? ""));

function toResponse({ status = 200, headers = {}, body }: FakeResponse): HttpResponse {
  const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]);
  // The vault knows an object or a list by its first character. Other JSON needs its type said.
  if (body === null || typeof body === "number" || typeof body === "boolean")
    named.unshift(["content-type", "application/json"]);
  return { status, headers: Object.fromEntries(named), body: asText(body) };
}

function toRequest({ method, url, headers: { authorization: _, ...headers }, body }: HttpRequest): VaultRequest {
  if (body === undefined) return { method, url, headers };
  try {
    return { method, url, headers, body: /json/.test(headers["content-type"] ?? "") ? JSON.parse(body) : body };
  } catch {
    return { method, url, headers, body };
  }
}

const keyOf = (id: unknown, { method, url, body }: VaultRequest): string => [id, method, url, asText(body)].join(" ");

/** Every server on the internet. It opens no connection. */
export function fakeNetwork(script: Script): Pick<Edges, "transport"> & { onDoor(use: DoorUse): void } {
  /** Requests as the module wrote them, so that a fake sees `query` and not only its spelling in the URL. */
  const written = new Map<string, VaultRequest>();

  async function vendor(id: string, hop: HttpRequest): Promise<unknown> {
    const { vault } = script.fakes;
    const request = written.get(keyOf(id, hop)) ?? toRequest(hop);
    const answer = await (typeof vault === "function" ? vault(id, request) : answerOf(entryOf(vault, id), request));
    return answer ?? byDefault(script, { body: { ok: true } });
  }

  async function site({ url, method, headers }: HttpRequest): Promise<unknown> {
    const { fetch } = script.fakes;
    const pages = isRecord(fetch) ? Object.entries(fetch).filter(([key]) => URL.canParse(key)) : [];
    const given = pages.length > 0 ? pages.find(([key]) => new URL(key).href === url)?.[1] : fetch;
    return (await answerOf(given, url, { method, headers })) ?? byDefault(script, {});
  }

  return {
    onDoor({ door, args: { id, req } }) {
      if (door !== "vault.request") return;
      try {
        const prepared = prepareRequest(req);
        written.set(keyOf(id, prepared), { ...structuredClone(req as VaultRequest), method: prepared.method });
      } catch {
        // The door is about to refuse it in the same words.
      }
    },
    async transport(hop, { credential }) {
      const answer = await (credential === undefined ? site(hop) : vendor(credential, hop));
      return toResponse(isRecord(answer) ? answer : { body: answer });
    },
  };
}
