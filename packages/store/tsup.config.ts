import { library } from "../../tsup.base.js";

export default { ...library, external: ["../load-sqlite.cjs"] };
