import { library } from "../../tsup.base.js";

export default [
  { ...library, entry: ["src/index.ts", "src/child.ts"], clean: ["!launcher.cjs"] },
  // One file, which Node starts sooner as CommonJS.
  { ...library, entry: ["src/launcher.ts"], format: "cjs", clean: false },
];
