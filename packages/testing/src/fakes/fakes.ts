import type { AskOptions, Failure, Meta, Outward, PushOffer, Reach, VaultRequest } from "@vyre/contract";

/** An answer, or a function that works one out from the request. `undefined` leaves it to the default. */
export type Answering<Request extends unknown[], Answer> =
  Answer | ((...request: Request) => Answer | undefined | Promise<Answer | undefined>);

/** What a fake server answers. A body that is neither a string nor a `Uint8Array` is sent as JSON. */
export interface FakeResponse {
  /** @defaultValue 200 */
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

/** What a fake tool answers. */
export type FakeResult = { data: unknown } | { error: Failure };

/** Another module's tool. It is routed as a real one is. */
export interface FakeTool {
  /** @defaultValue `"anyone"` */
  reach?: Reach;
  outward?: Outward;
  run?(input: never, meta: Meta): unknown;
}

/** A request as a fake server sees it. JSON is parsed, other text is a string, and the rest is a `Uint8Array`. */
export type FakeRequest = Omit<VaultRequest, "headers"> & { headers?: Record<string, string> };

/** The outside world, as a test describes it. Whatever is left out has a default answer. */
export interface Fakes {
  /** Requests that carry a key or its placeholder: by credential id, or one function for all. @defaultValue 200 `{ ok: true }` */
  vault?:
    | Record<string, Answering<[request: FakeRequest], FakeResponse>>
    | ((id: string, request: FakeRequest) => FakeResponse | undefined | Promise<FakeResponse | undefined>);
  /** Requests with no key: one answer, answers by URL, or a function. @defaultValue 200 and empty */
  fetch?:
    | Answering<[url: string, init: Omit<FakeRequest, "url">], FakeResponse>
    | Record<`https://${string}`, FakeResponse>;
  /** @defaultValue `{ text: "", usd: 0 }` */
  ask?: Answering<[prompt: string, options: AskOptions], string | { text?: string; usd?: number; error?: Failure }>;
  /** One answer, answers by provider and then by tool, or a function. @defaultValue `{ data: null }` */
  connections?:
    | Answering<[provider: string, tool: string, input: Record<string, unknown>], FakeResult>
    | Record<string, FakeResult | Record<string, Answering<[input: Record<string, unknown>], FakeResult>>>;
  /** What `ctx.push.offer` answers. @defaultValue `"sent"` */
  push?: "sent" | "deferred" | ((offer: PushOffer) => "sent" | "deferred" | undefined);
  /** Other modules' tools, by name. Any other answers `no_such_tool`. */
  tools?: Record<string, FakeTool>;
}

/** What the fake edges answer from, at the moment that they are asked. */
export interface Script {
  fakes: Fakes;
  /** How many requests nobody gave an answer for. */
  defaults: number;
}

/** Resolves an answer that may be a function. */
export async function answerOf(given: unknown, ...request: unknown[]): Promise<unknown> {
  return typeof given === "function" ? given(...request) : given;
}

/** Keys come from the module, so `constructor` must not find anything. */
export function entryOf(answers: unknown, key: string): unknown {
  return Object.entries(answers ?? {}).find(([name]) => name === key)?.[1];
}

export function byDefault<Answer>(script: Script, answer: Answer): Answer {
  script.defaults++;
  return answer;
}
