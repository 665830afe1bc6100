import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Format, Move, Tool } from "./formats.fixture.js";

/** The model's side of one conversation. `call` names a tool by how its name ends, and answers all that came back. */
export interface Model {
  offered(): Tool[];
  call(ending: string, args: object): Promise<string>;
}

/** Every text within a value, so that a test need not know how a client wraps a result. */
const textsOf = (value: unknown): string =>
  typeof value === "object" && value !== null ? Object.values(value).map(textsOf).join("\n") : String(value);

/** A model on loopback whose moves the test makes. The client's turn ends when `script` does. */
export async function scriptedModel(format: Format, script: (model: Model) => Promise<void>) {
  let turn: { body: unknown; answer(move: Move): void } | undefined;
  let onTurn = () => {};
  const nextTurn = () => new Promise<void>((resolve) => (onTurn = resolve));
  let [count, isOver] = [0, false];

  const server = createServer(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    const answer = (move: Move) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      for (const event of format.events(move, `call_${++count}`)) {
        response.write(`${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
      }
      response.end();
    };
    if (request.method !== "POST" || /count_?tokens/i.test(request.url ?? ""))
      return void response.writeHead(404).end();
    // A request with no tools is the client's own, such as for a title.
    if (isOver || format.tools(body).length === 0) return answer({ text: "Done." });
    turn = { body, answer };
    onTurn();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const offered = () => format.tools(turn?.body);
  async function call(ending: string, args: object): Promise<string> {
    const tool = offered().find(({ name }) => name.endsWith(ending));
    if (!tool) throw new Error(`${ending} is not among ${offered().map(({ name }) => name)}`);
    const answered = nextTurn();
    turn?.answer({ tool, args });
    await answered;
    return textsOf(format.results(turn?.body).at(-1));
  }
  const played = nextTurn()
    .then(() => script({ offered, call }))
    .finally(() => {
      isOver = true;
      turn?.answer({ text: "Done." });
    });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, played, close: () => void server.close().closeAllConnections() };
}
