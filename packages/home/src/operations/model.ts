import { VyreError } from "@vyre/contract";
import { checkModelConfig } from "@vyre/model";
import type { Vault } from "@vyre/vault";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { MODEL_KEY, setWithSecret } from "../own-secrets.js";
import type { Records } from "../records.js";
import { AMOUNT, NAME, NOTHING, shape, TEXT } from "./fields.js";
import { operation, reading } from "./operation.js";

function shown(records: Records, vault: Vault) {
  const stored = records.model.get("model");
  return { model: stored ? { ...stored, hasKey: vault.own.list().includes(MODEL_KEY) } : null };
}

const NEEDS_PRICES =
  "a cap needs the model's prices. Give --input-price and --output-price, in dollars per million tokens: 0 for a free model";

/** The person's model. */
export const modelOperations = ({ state, records, vault }: Pick<Core, "state" | "records" | "vault">) => ({
  /**
   * What is left out stays as it was, while the provider and base URL do. With another address the old key is dropped,
   * and another model needs its own prices.
   */
  "model.set": operation({
    input: shape(
      {},
      {
        provider: Type.Enum(["anthropic", "openai"]),
        model: NAME,
        baseUrl: TEXT,
        key: TEXT,
        inputUsdPerMillion: AMOUNT,
        outputUsdPerMillion: AMOUNT,
      },
    ),
    run(given) {
      const before = records.model.get("model");
      const provider = given.provider ?? before?.provider;
      const baseUrl = (given.baseUrl ?? (provider === before?.provider ? before?.baseUrl : "")) || undefined;
      const sameServer = provider === before?.provider && baseUrl === before?.baseUrl ? before : undefined;
      const name = given.model ?? sameServer?.model;
      if (!provider || !name) throw new VyreError("bad_input", "give --provider (anthropic or openai) and --model");

      const { inputUsdPerMillion, outputUsdPerMillion } = { ...(name === sameServer?.model && sameServer), ...given };
      if (inputUsdPerMillion === undefined || outputUsdPerMillion === undefined) {
        throw new VyreError("bad_input", NEEDS_PRICES);
      }
      const config = { provider, model: name, baseUrl, inputUsdPerMillion, outputUsdPerMillion };
      const key = given.key ?? (sameServer && vault.own.read(MODEL_KEY));
      checkModelConfig({ ...config, key });
      setWithSecret(state, vault, MODEL_KEY, key, () => records.model.set("model", config));
      return shown(records, vault);
    },
  }),
  "model.show": reading(NOTHING, () => shown(records, vault)),
  "model.remove": operation({
    input: NOTHING,
    run() {
      setWithSecret(state, vault, MODEL_KEY, undefined, () => records.model.remove("model"));
      return shown(records, vault);
    },
  }),
});
