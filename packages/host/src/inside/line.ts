import { AsyncLocalStorage } from "node:async_hooks";
import { boundedJson, LIMITS, VyreError } from "@vyre/contract";
import type { DoorCall, ModuleEnd, Reply } from "../protocol.js";

/** Room for a body at its limit, escaped, with the rest of its request. */
const DOOR_CALL_BYTES = LIMITS.bodyBytes * 1.25;
/** The same for a request to the outside, whose body is in base64. */
const HTTP_BYTES = LIMITS.httpBytes * 1.4;

export type Cause = Pick<DoorCall, "run" | "causedBy">;

/** The ways in which `ctx` reaches the host. None checks anything that matters: the host does. */
export interface Line {
  /** Uses a door and waits for the reply without blocking. */
  ask<Value>(door: string, args: unknown): Promise<Value>;
  /** Uses a door and blocks until the reply. */
  block<Value>(door: string, args: unknown): Value;
  /** Uses a door that has no reply. */
  tell(door: string, args: unknown): void;
  /** Runs `work` so that the doors it uses, now or later, name this cause. */
  during<Value>(cause: Cause, work: () => Value): Value;
  /** The call that the running code belongs to. */
  run(): number | undefined;
  receive(id: number, reply: Reply): void;
  close(): void;
}

function unwrap<Value>({ value, error }: Reply): Value {
  if (error) throw new VyreError(error.code, error.message);
  return value as Value;
}

/** A copy, because a link may write later than the module changes its object. */
const copy = (door: string, args: unknown): unknown =>
  JSON.parse(boundedJson(args, `what ctx.${door} was given`, door === "http" ? HTTP_BYTES : DOOR_CALL_BYTES));

export function createLine(end: ModuleEnd): Line {
  const current = new AsyncLocalStorage<Cause>();
  const waiting = new Map<number, (reply: Reply) => void>();
  let lastId = 0;

  return {
    async ask(door, args) {
      const id = ++lastId;
      const call = { id, door, args: copy(door, args), ...current.getStore() };
      const reply = new Promise<Reply>((resolve) => waiting.set(id, resolve));
      end.send(call);
      return unwrap(await reply);
    },
    block: (door, args) => unwrap(end.request({ door, args: copy(door, args), ...current.getStore() })),
    tell: (door, args) => end.send({ door, args }),
    during: (cause, work) => current.run(cause, work),
    run: () => current.getStore()?.run,
    receive(id, reply) {
      waiting.get(id)?.(reply);
      waiting.delete(id);
    },
    close: () => current.disable(),
  };
}
