import type { Core } from "../core.js";
import { NAME, NOTHING, shape } from "./fields.js";
import { operation } from "./operation.js";

const library = () => import("@vyre/tool-registry-vyre");

/** The profiles that narrow what an agent reaches. */
export const profileOperations = ({ home, host }: Pick<Core, "home" | "host">) => ({
  "profile.list": operation({
    input: NOTHING,
    presence: "reads",
    run: async () => ({ profiles: (await library()).listProfiles(home) }),
  }),
  "profile.show": operation({
    input: shape({ name: NAME }),
    presence: "reads",
    run: async ({ name }) => ({
      profile: (await library()).showProfile(home, name, host.tools({ who: "agent", name: "agent" })),
    }),
  }),
});
