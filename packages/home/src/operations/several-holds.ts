import * as Type from "typebox";
import type { Core } from "../core.js";
import { NAME, shape } from "./fields.js";
import { operation } from "./operation.js";

/** Several holds as one act, so that one signature covers exactly those. */
export const severalHoldOperations = ({ gate, host }: Pick<Core, "gate" | "host">) => ({
  /** Runs them in this order, and answers for each what `gate.approve` would. One that fails does not stop the rest. */
  "gate.approveMany": operation({
    input: shape({ ids: Type.Array(NAME, { minItems: 1, maxItems: 1000, uniqueItems: true }) }),
    // Ids can be guessed. Looking each one up refuses a hold that does not exist yet, whose card nobody can have seen.
    presence: ({ ids }) => ids.every((id) => gate.holds.get(id)),
    async run({ ids }, { entrance }) {
      const answers = [];
      for (const id of ids) answers.push({ id, ...(await host.approve(id, { by: entrance })) });
      return { answers };
    },
  }),
});
