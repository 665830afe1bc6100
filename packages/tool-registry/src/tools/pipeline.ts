import { describeThrown, Failure } from "../failure.js";
import type { Context } from "../kernel/context.js";
import { flow, type Listener } from "../kernel/events.js";
import { isRecord } from "../schema.js";
import { type AdmittedCall, CANCELLED, type Call, type Result, refuse, Veto } from "./calls.js";
import type { Tool } from "./definition.js";
import type { Roster } from "./roster.js";

/** Takes a call through `pre_execute`, the floor, `execute` and `post_execute`. It never rejects. */
export async function runPipeline(roster: Roster, ctx: Context, call: Call, signal?: AbortSignal): Promise<Result> {
  const id = call?.id;
  try {
    // A listener cannot change the session: it could borrow a wider policy that way.
    let { name, args = {}, sessionId } = call;
    if (signal?.aborted) return refuse(id, CANCELLED);

    const before = ctx.listeners("tools/pre_execute");
    if (before.length > 0) {
      const answer = await flow<Call, Call | Veto>(before, { id, name, args, sessionId }, (last) => last);
      if (answer instanceof Veto) return refuse(id, answer.reason || `${name} was vetoed`);
      if (!isRecord(answer)) throw new Failure("a tools/pre_execute listener must return next(), a call or a Veto");
      ({ name, args = {} } = answer);
    }
    if (typeof name !== "string") return refuse(id, "a call needs the name of a tool");
    const denial = roster.denial(name, sessionId, ctx);
    if (denial !== undefined) return refuse(id, denial);

    const tool = roster.tools.get(name);
    const problem = tool ? (nobodyToAsk(tool, ctx) ?? badArguments(tool, args)) : `unknown tool: ${name}`;
    let result: Result;
    if (!tool || problem) {
      result = refuse(id, problem as string);
    } else {
      const admitted = { id, name, args, sessionId, signal } as AdmittedCall;
      const around = ctx.listeners("tools/execute");
      result = await (around.length > 0 ? runWrapped(around, roster, ctx, tool, admitted) : runHandler(tool, admitted));
    }

    const after = ctx.listeners("tools/post_execute");
    if (after.length === 0) return result;
    return asResult(id, await flow(after, result, (last) => last), "tools/post_execute");
  } catch (thrown) {
    return refuse(id, thrown instanceof Veto ? thrown.reason : describeThrown(thrown));
  }
}

/** `policy` leaves it to the profile whether anyone is asked. `always` does not. */
function nobodyToAsk({ definition: { name, approval } }: Tool, ctx: Context): string | undefined {
  if (approval !== "always" || ctx.has("approvals")) return undefined;
  return `${name} denied: it always needs approval, and nobody can be asked. Mount the Approvals row`;
}

function badArguments(tool: Tool, args: unknown): string | undefined {
  const problem = tool.check(args);
  return problem && `invalid arguments for ${tool.definition.name}: ${problem}`;
}

async function runHandler({ handler }: Tool, call: AdmittedCall): Promise<Result> {
  if (call.signal?.aborted) return refuse(call.id, CANCELLED);
  try {
    return { id: call.id, content: (await handler(call.args, call)) ?? null, error: null };
  } catch (thrown) {
    return refuse(call.id, describeThrown(thrown));
  }
}

async function runWrapped(
  listeners: readonly Listener[],
  roster: Roster,
  ctx: Context,
  tool: Tool,
  admitted: AdmittedCall,
): Promise<Result> {
  const { id, name, sessionId } = admitted;
  const accept = (next: AdmittedCall): AdmittedCall => {
    if (next.id !== id || next.name !== name || next.sessionId !== sessionId) {
      throw new Failure(
        `a tools/execute listener may change only the arguments of ${name}. Rename in tools/pre_execute`,
      );
    }
    return Object.freeze({ ...admitted, args: next.args });
  };
  // Listeners can take hours, as an approval does, so everything that was decided is decided again.
  const base = (call: AdmittedCall): Result | Promise<Result> => {
    const problem =
      roster.denial(name, sessionId, ctx) ??
      (roster.tools.get(name) === tool ? badArguments(tool, call.args) : `${name} was removed before it could run`);
    return problem === undefined ? runHandler(tool, call) : refuse(id, problem);
  };
  try {
    return asResult(id, await flow(listeners, Object.freeze(admitted), base, accept), "tools/execute");
  } catch (thrown) {
    return refuse(id, describeThrown(thrown));
  }
}

function asResult(id: string, answer: Result, event: string): Result {
  if (typeof answer !== "object" || answer === null || !("content" in answer || "error" in answer)) {
    throw new Failure(`a ${event} listener must return next() or a result`);
  }
  return { id, content: answer.content ?? null, error: answer.error ?? null };
}
