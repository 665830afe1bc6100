import type { Core } from "../core.js";
import { NAME, NOTHING, shape } from "./fields.js";
import { reading } from "./operation.js";

const library = () => import("@vyre/tool-registry-vyre");

/** The profiles that narrow what an agent reaches. */
export const profileOperations = ({ home, host }: Pick<Core, "home" | "host">) => ({
  "profile.list": reading(NOTHING, async () => ({ profiles: (await library()).listProfiles(home) })),
  "profile.show": reading(shape({ name: NAME }), async ({ name }) => ({
    profile: (await library()).showProfile(home, name, host.tools({ who: "agent", name: "agent" })),
  })),
});
