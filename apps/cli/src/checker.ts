// All that `vyre module check` needs, built as one script whose compiled form is cached. See precompiled.ts.
export { checkModule } from "@vyre/lint";
export { checkOutput } from "./terminal/findings.js";
