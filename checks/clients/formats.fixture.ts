// biome-ignore-all lint/suspicious/noExplicitAny: these are four vendors' request bodies, read loosely

/** What the model does next: call a tool, or end its turn. */
export type Move = { tool: Tool; args: object } | { text: string };

export interface Tool {
  name: string;
  namespace?: string;
}

/** One vendor's streaming API, as far as a client needs it. */
export interface Format {
  /** The tools that a request offers. */
  tools(body: any): Tool[];
  /** Each tool result so far, in the vendor's own shape. */
  results(body: any): unknown[];
  /** The server-sent events of one move. */
  events(move: Move, id: string): object[];
}

export const anthropic: Format = {
  tools: (body) => body.tools ?? [],
  results: (body) =>
    body.messages
      .flatMap(({ content }: any) => content)
      .flatMap((part: any) => (part.type === "tool_result" ? [part.content] : [])),
  events(move, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta, stop_reason] =
      "tool" in move
        ? [
            { type: "tool_use", id, name: move.tool.name, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(move.args) },
            "tool_use",
          ]
        : [{ type: "text", text: "" }, { type: "text_delta", text: move.text }, "end_turn"];
    return [
      {
        type: "message_start",
        message: { id, type: "message", role: "assistant", model: "scripted", content: [], usage },
      },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ];
  },
};

export const responses: Format = {
  tools: (body) =>
    (body.tools ?? []).flatMap(
      (tool: any) => tool.tools?.map(({ name }: Tool) => ({ name, namespace: tool.name })) ?? (tool.name ? tool : []),
    ),
  results: (body) => body.input.flatMap((item: any) => (item.type === "function_call_output" ? [item.output] : [])),
  events(move, id) {
    const item =
      "tool" in move
        ? {
            type: "function_call",
            call_id: id,
            name: move.tool.name,
            namespace: move.tool.namespace,
            arguments: JSON.stringify(move.args),
          }
        : { type: "message", role: "assistant", id, content: [{ type: "output_text", text: move.text }] };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

export const gemini: Format = {
  tools: (body) => (body.tools ?? []).flatMap((tool: any) => tool.functionDeclarations ?? []),
  results: (body) =>
    body.contents.flatMap(({ parts }: any) => parts).flatMap((part: any) => part.functionResponse?.response ?? []),
  events(move) {
    const part = "tool" in move ? { functionCall: { name: move.tool.name, args: move.args } } : move;
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

export const chat: Format = {
  tools: (body) => (body.tools ?? []).map((tool: any) => tool.function),
  results: (body) => body.messages.flatMap(({ role, content }: any) => (role === "tool" ? [content] : [])),
  events(move, id) {
    const [delta, finish_reason] =
      "tool" in move
        ? [
            {
              tool_calls: [
                {
                  index: 0,
                  id,
                  type: "function",
                  function: { name: move.tool.name, arguments: JSON.stringify(move.args) },
                },
              ],
            },
            "tool_calls",
          ]
        : [{ content: move.text }, "stop"];
    return [{ id, choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason }] }];
  },
};
