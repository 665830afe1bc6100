import { probeWall } from "@vyre/sandbox";
import { expect, test } from "vitest";
import { type Harness, type TestModuleOptions, testModule } from "../index.js";

export const PUPPET = new URL("../../fixtures/puppet/", import.meta.url);

export const wall = await probeWall();
if (wall.kind === "none" && process.env.CI) throw new Error(`CI needs a wall: ${wall.reason}`);

/** A busy machine must not fail a start. */
export const PATIENT = { startMs: 30_000, stopMs: 30_000 };

/** A member's path under `ctx`, then its arguments. */
export type Step = [path: string, ...args: unknown[]];

/** Has the puppet use some doors in one ordinary call. */
export const use = async (h: Harness, ...steps: Step[]) => (await h.call("puppet.do", { steps })).data;

async function transcript(options: TestModuleOptions, play: (h: Harness) => Promise<void>): Promise<unknown> {
  const h = await testModule(PUPPET, { ...options, timing: PATIENT });
  const answers: unknown[] = [];
  const noted = async <Value>(answer: Promise<Value>) => {
    answers.push(await answer);
    return answer;
  };
  const { call, approve } = h;
  Object.assign(h, {
    call: (...args: Parameters<typeof call>) => noted(call(...args)),
    approve: (...args: Parameters<typeof approve>) => noted(approve(...args)),
  });
  try {
    await play(h);
  } finally {
    await h.stop();
  }
  const { holds, calls, events, memory, violations } = h;
  // The frames of a stack name the runtime's own files, which differ.
  const logs = h.logs.map((line) => ({ ...line, message: line.message.split("\n")[0] }));
  const text = JSON.stringify({ answers, holds, calls, events, memory, violations, logs });
  return JSON.parse(text, (key, value) => (key === "at" || key === "lastUsed" ? typeof value : value));
}

/** A case that must pass in this process and in the sandbox, and leave the same answers and records in both. */
export function onBothLinks(name: string, options: TestModuleOptions, play: (h: Harness) => Promise<void>): void {
  test(name, async () => {
    const inProcess = await transcript(options, play);
    expect(await transcript({ ...options, sandbox: true }, play)).toEqual(inProcess);
  });
}
