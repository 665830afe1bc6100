import { problem, warning } from "./wording.js";

/** What only shows when a module runs. Conformance finds these. */
export const RUN_CODES = {
  "start-threw": problem("start failed: <reason>", "Make the entry file load, and start return without throwing."),
  "start-too-slow": problem("start did not return within 2 s", "Do slow work after start returns."),
  "unregistered-tool": problem(
    "<tool> is declared under does.tools, but start did not register it",
    'Call ctx.tool("<tool>", ...) in start, or remove the entry.',
  ),
  "no-examples": problem("<tool> has no examples", "Give ctx.tool examples: [{ input: {...} }]."),
  "bad-schema": problem("<tool> <side> is not a usable JSON Schema: <reason>", "Correct the schema."),
  "schema-root-combinator": problem(
    "<tool> <side> has <keyword> at its root, which MCP clients refuse",
    "Use one object with optional properties, or move the choice under a property.",
  ),
  "schema-not-object": problem(
    '<tool> <side> must have type "object", or MCP clients refuse it',
    "Wrap the value in an object, such as { items: [...] }.",
  ),
  "example-invalid": problem("<tool> examples[<index>] failed: <reason>", "Make the example valid for input."),
  "example-failed": problem(
    "<tool> examples[<index>] failed: <reason>",
    "Make the example valid for input, and make run throw only Errors with a short lowercase code.",
  ),
  "example-needs-fakes": warning(
    "<tool> examples[<index>] failed on a default fake answer: <reason>",
    "Give the example fakes that answer as the real service does.",
  ),
  "unpredicted-write": warning(
    "the examples of <tool> do not predict its write: <reason>",
    'A write that its plan does not cover needs a second approval. Give the example fakes and input that lead to the write, or declare "sends" on the tool in module.json.',
  ),
  "write-not-planned": problem(
    "<tool> examples[<index>] made a write that its sends do not cover: <reason>",
    'Change the write, or "sends" in module.json, so that they agree.',
  ),
  "result-not-json": problem(
    "<tool> examples[<index>] failed: its result is not JSON (<reason>)",
    "Return only objects, lists, strings, numbers, booleans and null.",
  ),
  "result-not-output": problem(
    "<tool> examples[<index>] failed: its result does not fit output (<reason>)",
    "Make run and the output schema agree.",
  ),
  "outward-not-held": problem(
    "<tool> is outward, but an agent's call was not held: <reason>",
    'Give it reach "anyone" or "asked", and a first example that is valid for input.',
  ),
  "stop-threw": problem("stop failed: <reason>", "Make stop return without throwing."),
  "stop-too-slow": problem("stop did not return within 5 s", "Only clear timers and listeners in stop."),
  "timer-after-stop": problem(
    "<what> was still running after stop; clear it in stop()",
    "Clear every timer and unsubscribe every listener in stop.",
  ),
  "listener-after-stop": problem(
    "the listener for <pattern> was still running after stop; clear it in stop()",
    "Call the function that on() returned, in stop.",
  ),
  "second-start-failed": problem(
    "a second start over the same data failed: <reason>",
    "Keep state in ctx.store, and create tables only through ctx.store.migrate.",
  ),
  "schema-changed": problem(
    "a second start changed the schema",
    "Never change a migration step that ran; add a new step.",
  ),
  "no-wall": warning(
    "ran with no kernel wall, under Node's permission model only: <reason>",
    "Run vyre doctor to see how to get a wall.",
  ),
};
