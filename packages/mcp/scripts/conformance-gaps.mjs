// The scenarios that are not counted as passed, and why. With `checks`, every other check of the scenario must pass.
// A few of these pass by accident, since an unknown tool is refused. They are not counted either.
export const GAPS = [
  {
    why: "Passed but for the checks that need sampling",
    scenarios: /^server-stateless$/,
    checks: /undeclared-capability|missing-capability/,
  },
  {
    why: "Asks the client for input",
    scenarios: /^(elicitation-|input-required-result-|tools-call-(sampling|elicitation)$)/,
  },
  {
    why: "Log messages and resource subscriptions",
    scenarios: /^(logging-|tools-call-with-logging$|resources-(un)?subscribe$)/,
  },
  { why: "HTTP sessions and resumable streams", scenarios: /^server-(session-|sse-)/, revision: "2025-11-25" },
  {
    why: "Schema keywords passed on unchanged",
    scenarios: /^(json-schema-2020-12|http-custom-header-server-validation)$/,
  },
];
