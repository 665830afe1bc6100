import { toFailure, VyreError } from "@vyre/contract";
import { answerOf, bodyOf } from "@vyre/egress";
import type { Stage } from "../pipeline.js";
import { redactor } from "./text.js";

type Redact = (text: string) => string;

/** A key that is all digits may come back as a JSON number, and `[redacted]` must then be a string. */
function keepJson(text: string): string {
  let inString = false;
  return text.replace(/\\.|"|\[redacted\]/g, (token) => {
    if (token === '"') inString = !inString;
    return token[0] === "[" && !inString ? `"${token}"` : token;
  });
}

/** A secret holds no line break, so a stream of events is scrubbed a line at a time. */
function byLine(redact: Redact): TransformStream<Uint8Array, Uint8Array> {
  let rest = "";
  const clean = (text: string) => Buffer.from(redact(text), "latin1");
  return new TransformStream({
    transform(chunk, controller) {
      const text = Buffer.from(chunk).toString("latin1");
      const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
      if (end > 0) controller.enqueue(clean(rest + text.slice(0, end)));
      rest = end > 0 ? text.slice(end) : rest + text;
    },
    flush: (controller) => controller.enqueue(clean(rest)),
  });
}

async function scrubbed(response: Response, redact: Redact): Promise<Response> {
  const { status } = response;
  const given = [...response.headers];
  const headers = given
    // A session cookie is a second credential, and one that the scrubber does not know.
    .filter(([name]) => !/^set-cookie2?$/.test(name) && redact(name) === name)
    .map(([name, value]): [string, string] => [name, redact(value)]);
  const resized = () => ({ status, headers: headers.filter(([name]) => name !== "content-length") });
  const type = response.headers.get("content-type") ?? "";
  if (/^text\/event-stream/i.test(type) && response.body) {
    return new Response(response.body.pipeThrough(byLine(redact)), resized());
  }
  const bytes = await bodyOf(response);
  const text = bytes.toString("latin1");
  const clean = redact(text);
  if (clean !== text) return answerOf(Buffer.from(/json/i.test(type) ? keepJson(clean) : clean, "latin1"), resized());
  // Nearly every answer holds no secret, and making another is much of what a small request costs.
  const isSame = given.every(([, value], at) => headers[at]?.[1] === value) && !response.bodyUsed;
  return isSame ? response : answerOf(bytes, { status, headers });
}

/** Held weakly, so that it is garbage as the secrets of a finished request are. */
let last: WeakRef<{ secrets: string; redact: Redact }> | undefined;

/** Making a redactor costs more than using it, and a key is used many times in a row. */
function redactorFor(given: readonly string[]): Redact {
  const [secrets, known] = [JSON.stringify(given), last?.deref()];
  if (known?.secrets === secrets) return known.redact;
  const redact = redactor(given);
  last = new WeakRef({ secrets, redact });
  return redact;
}

/** Takes these secrets out of the answer's headers and body, and out of an error. Every other byte stays. */
export const scrub =
  (secrets: readonly string[]): Stage =>
  async (request, next) => {
    const redact = redactorFor(secrets);
    try {
      return await scrubbed(await next(request), redact);
    } catch (thrown) {
      // A new error with no cause, because the old one's stack and fields may hold the request.
      const { code, message } = toFailure(thrown);
      throw new VyreError(redact(code) === code ? code : "failed", redact(message));
    }
  };
