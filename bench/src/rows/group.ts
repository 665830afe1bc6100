import type { Row } from "../report.js";
import type { Home } from "../sides/home.js";
import type { Stage } from "../stage.js";

/** Rows that share a set-up. `usualHome` gives the one home of 20 modules, which is installed at its first use. */
export type Group = (stage: Stage, usualHome: () => Promise<Home>) => Promise<Row[]>;
