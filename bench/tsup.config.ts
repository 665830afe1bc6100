import { library } from "../tsup.base.js";

// Built, so that no TypeScript loader stands between a clock and what it times. The packages load from their own builds.
export default { ...library, entry: ["src/main.ts", "src/peer.ts", "src/bakery-peer.ts", "src/vendor.ts"] };
