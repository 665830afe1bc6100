import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

/** What runs behind the wall before a server: one script, so that the wall need show nothing else. */
const preload: Options = {
  ...library,
  entry: { "server-preload": "src/preload.ts" },
  format: "cjs",
  clean: false,
  noExternal: [/./],
};

export default [{ ...library, clean: ["!server-preload.cjs"] }, preload];
