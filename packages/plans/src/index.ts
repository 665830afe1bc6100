export { toJson } from "./compare.js";
export { follow, settingsIn, type Verdict } from "./follow.js";
export { type ExampleRun, learnPlan } from "./learn.js";
export { stepProblems } from "./problems.js";
export { describeStep, type FilledStep, fillPlan } from "./show.js";
export { type Body, readBody, readFields, type Write } from "./write.js";
