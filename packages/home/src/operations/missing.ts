import type { Core } from "../core.js";
import { NOTHING } from "./fields.js";
import { operation } from "./operation.js";
import { missingCredentials } from "./vault.js";

/** Something that a module declares, and the person has not given it. */
export interface Lack {
  module: string;
  kind: "key" | "connection" | "model";
  /** The credential's id or the provider. Empty for the model. */
  name: string;
}

/** What keeps installed modules from working. */
export const missingOperations = ({ modules, vault, records }: Pick<Core, "modules" | "vault" | "records">) => ({
  /** A daily cap is all that a module declares to ask the model, so one with a cap is taken to need it. */
  "module.missing": operation({
    input: NOTHING,
    presence: "reads",
    run() {
      const missing = missingCredentials(modules, vault)
        .filter(({ optional }) => !optional)
        .map(({ module, id }): Lack => ({ module, kind: "key", name: id }));
      for (const { name: module, needs } of modules.all().map(({ manifest }) => manifest)) {
        for (const { provider } of needs?.connections ?? []) {
          if (!records.connections.get(provider)) missing.push({ module, kind: "connection", name: provider });
        }
        if (needs?.spend && !records.model.get("model")) missing.push({ module, kind: "model", name: "" });
      }
      return { missing };
    },
  }),
});
