export {
  CATALOGUE,
  type Finding,
  type FindingArgs,
  type FindingCode,
  finding,
  isProblem,
  type Place,
} from "./finding.js";
export { formatFrame, formatGithub, formatLine } from "./format.js";
