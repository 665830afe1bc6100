import { visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { command, type Output } from "../frame/command.js";
import { numeric, option, toggle } from "../frame/params.js";
import type { Session } from "../frame/session.js";
import { columns } from "../terminal/layout.js";
import { secret } from "../terminal/prompts.js";

function shown({ width }: Session, json: Reply<"model.show">): Output {
  const { model } = json;
  if (!model) return { json, text: "No model is set. See: vyre model set --help" };
  const rows = [
    ["model", model.model],
    ["through", model.baseUrl ? `${model.baseUrl} (${model.provider})` : model.provider],
    ["key", model.hasKey ? "in the vault" : "none"],
    ["prices", `$${model.inputUsdPerMillion} in, $${model.outputUsdPerMillion} out, for a million tokens`],
  ];
  return {
    json,
    text: columns(
      rows.map((row) => row.map(visible)),
      width,
      "",
    ),
  };
}

const set = command({
  name: "model set",
  summary: "choose the model behind ctx.ask",
  details: "What you leave out stays as it was. A provider's own API needs --key.",
  params: {
    provider: option(["anthropic", "openai"], "the wire format. openai covers compatible servers, local ones too"),
    model: option("name", "the model's name"),
    baseUrl: option("url", "the server, when it is not the provider's own"),
    inputPrice: numeric("usd", "dollars for a million tokens of input"),
    outputPrice: numeric("usd", "dollars for a million tokens of output"),
    key: toggle("read the API key from a hidden prompt or stdin, into the vault"),
  },
  example:
    "vyre model set --provider openai --model juno --base-url http://127.0.0.1:11434/v1 --input-price 0 --output-price 0",
  shape: "{model}",
  async run({ inputPrice, outputPrice, key: hasKey, ...rest }, session) {
    const key = hasKey ? await secret("the API key") : undefined;
    const prices = { inputUsdPerMillion: inputPrice, outputUsdPerMillion: outputPrice };
    return shown(session, await session.request("model.set", { ...rest, ...prices, key }));
  },
});

const show = command({
  name: "model show",
  summary: "show the model and its prices",
  example: "vyre model show",
  shape: "{model}",
  run: async (_, session) => shown(session, await session.request("model.show", {})),
});

const remove = command({
  name: "model remove",
  summary: "forget the model and its key",
  example: "vyre model remove",
  shape: "{model}",
  run: async (_, session) => shown(session, await session.request("model.remove", {})),
});

export const commands = [set, show, remove];
