import { isRecord, type Result, toFailure, VyreError } from "@vyre/contract";
import type { Connection, Model } from "@vyre/host";
import { answerOf, byDefault, entryOf, type Script } from "./fakes.js";

const READS = /^(get|list|search|read)/i;

const isResult = (value: unknown): value is Result => isRecord(value) && ("data" in value || "error" in value);

/** A bare value is taken as the data. */
export const toResult = (answer: unknown): Result => (isResult(answer) ? answer : { data: answer });

export function raise(error: unknown): never {
  const { code, message } = toFailure(error);
  throw new VyreError(code, message);
}

/** The person's model. It quotes nothing, so only `maxUsd` and what was spent count against the cap. */
export function fakeModel(script: Script, optionsOf: (prompt: string) => unknown): Model {
  return {
    quote: () => 0,
    async ask(prompt) {
      const answer = (await answerOf(script.fakes.ask, prompt, optionsOf(prompt))) ?? byDefault(script, "");
      const { text = "", usd = 0, error } = isRecord(answer) ? answer : { text: answer };
      return error ? raise(error) : { text: String(text), usd: Number(usd) };
    },
  };
}

/** A vendor's MCP server, which marks a tool as a read by its name. */
export function fakeConnection(script: Script, provider: string): Connection {
  function lookUp(tool: string, input: unknown): Promise<unknown> {
    const { connections } = script.fakes;
    if (!isRecord(connections) || isResult(connections)) return answerOf(connections, provider, tool, input);
    const vendor = entryOf(connections, provider);
    if (!isRecord(vendor) || isResult(vendor)) return answerOf(vendor, tool, input);
    return answerOf(entryOf(vendor, tool), input);
  }
  return {
    isRead: async (tool) => READS.test(tool),
    call: async (tool, input) => toResult((await lookUp(tool, input)) ?? byDefault(script, null)),
  };
}
