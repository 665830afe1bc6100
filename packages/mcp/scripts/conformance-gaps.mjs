// The scenarios that are not counted as passed, and why. With `checks`, every other check of the scenario must pass.
// A few of these pass by accident, since an unknown tool is refused. They are not counted either.
export const GAPS = [
  {
    why: "Passed but for the checks that need prompts or sampling",
    scenarios: /^(caching|server-stateless)$/,
    checks: /prompts-list-caching|undeclared-capability|missing-capability/,
  },
  {
    why: "Asks the client for input",
    scenarios: /^(elicitation-|input-required-result-|tools-call-(sampling|elicitation)$)/,
  },
  { why: "Prompts, completion and logging", scenarios: /^(prompts-|completion-|logging-|tools-call-with-logging$)/ },
  {
    why: "Media and progress from a tool",
    scenarios: /^tools-call-(image|audio|embedded-resource|mixed-content|with-progress)$/,
  },
  { why: "The suite's own resources, and subscriptions", scenarios: /^resources-(read-|templates-|(un)?subscribe$)/ },
  { why: "HTTP sessions and resumable streams", scenarios: /^server-(session-|sse-)/, revision: "2025-11-25" },
  {
    why: "Schema keywords passed on unchanged",
    scenarios: /^(json-schema-2020-12|http-custom-header-server-validation)$/,
  },
];
