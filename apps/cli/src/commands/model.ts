import { visible } from "@vyre/contract";
import type { Output as Reply } from "@vyre/daemon/client";
import { command, group } from "../frame/command.js";
import { amount, oneOf } from "../frame/options.js";
import type { Output } from "../frame/session.js";
import { print, request, session } from "../frame/session.js";
import { columns } from "../terminal/layout.js";
import { secret } from "../terminal/prompts.js";

function shown(json: Reply<"model.show">): Output {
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
      session.width,
      "",
    ),
  };
}

const set = command("set", "choose the model behind ctx.ask", {
  details: "What you leave out stays as it was. A provider's own API needs --key.",
  example:
    "vyre model set --provider openai --model juno --base-url http://127.0.0.1:11434/v1 --input-price 0 --output-price 0",
  shape: "{model}",
})
  .addOption(
    oneOf("--provider <format>", "the wire format. openai covers compatible servers, local ones too", [
      "anthropic",
      "openai",
    ]),
  )
  .option("--model <name>", "the model's name")
  .option("--base-url <url>", "the server, when it is not the provider's own")
  .option("--input-price <usd>", "dollars for a million tokens of input", amount)
  .option("--output-price <usd>", "dollars for a million tokens of output", amount)
  .option("--key", "read the API key from a hidden prompt or stdin, into the vault")
  .action(async ({ inputPrice, outputPrice, key: hasKey, ...rest }) => {
    const key = hasKey ? await secret("the API key") : undefined;
    const prices = { inputUsdPerMillion: inputPrice, outputUsdPerMillion: outputPrice };
    print(shown(await request("model.set", { ...rest, ...prices, key })));
  });

const show = command("show", "show the model and its prices", {
  example: "vyre model show",
  shape: "{model}",
}).action(async () => print(shown(await request("model.show", {}))));

const remove = command("remove", "forget the model and its key", {
  example: "vyre model remove",
  shape: "{model}",
}).action(async () => print(shown(await request("model.remove", {}))));

/** `vyre model`. */
export const model = group("model", "choose the model that modules may ask", [set, show, remove]);
