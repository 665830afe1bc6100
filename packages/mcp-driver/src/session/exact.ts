import { parseJson } from "@vyre/contract";
import type { Stage } from "@vyre/outbound";

type Message = { result?: { structuredContent?: unknown } } | null;

const MAY_ROUND = /\d{16}/;

/**
 * A message that the SDK can parse without rounding: in a result, an integer beyond 2^53 becomes a string of its
 * digits. A list of tools stays as it is, where a schema's `maximum` must remain a number.
 */
export function exactMessage(text: string): string {
  if (!MAY_ROUND.test(text)) return text;
  try {
    const message = parseJson(text) as Message;
    return message?.result?.structuredContent === undefined ? text : JSON.stringify(message);
  } catch {
    return text;
  }
}

function exactEvent(event: string): string {
  if (!MAY_ROUND.test(event)) return event;
  const lines = event.split(/\r\n|[\r\n]/).filter(Boolean);
  const data = lines
    .filter((line) => line.startsWith("data:"))
    .map((line) => line.slice(5))
    .join("\n");
  const exact = exactMessage(data);
  return exact === data
    ? event
    : [...lines.filter((line) => !line.startsWith("data:")), `data: ${exact}`, "", ""].join("\n");
}

function byEvent(): TransformStream<string, string> {
  let held = "";
  let last = "";
  return new TransformStream({
    transform(chunk, controller) {
      const endsAnEvent = /\n\r?\n|\r\r/.test(last + chunk);
      held += chunk;
      last = (last + chunk).slice(-2);
      if (!endsAnEvent) return;
      const events = held.split(/(?<=\n\r?\n|\r\r)/);
      held = /(\n\r?\n|\r\r)$/.test(events.at(-1) ?? "") ? "" : (events.pop() ?? "");
      controller.enqueue(events.map(exactEvent).join(""));
    },
  });
}

/** Does that to every message in an answer. */
export const exactAnswers: Stage = async (request, next) => {
  const response = await next(request);
  const type = response.headers.get("content-type") ?? "";
  if (response.status !== 200 || !response.body) return response;
  if (!/^text\/event-stream/i.test(type)) return new Response(exactMessage(await response.text()), response);
  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(byEvent());
  return new Response(events.pipeThrough(new TextEncoderStream()), response);
};
