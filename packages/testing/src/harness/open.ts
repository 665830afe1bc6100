import { join } from "node:path";
import {
  type Answer,
  isRecord,
  type Manifest,
  type ModuleContext,
  type Result,
  toFailure,
  VyreError,
} from "@vyre/contract";
import { pathOf, scratchFolder } from "../folders.js";
import { openRig, type Rig } from "../rig.js";
import { callerOf } from "./caller.js";
import type { Harness, TestContextOptions } from "./handle.js";
import { createRecorder, type Records } from "./records.js";
import { toHoldRecord } from "./rows.js";

/** The record of a vault write leaves its headers out, so an edit made from that record keeps them. */
function asEdit({ gate }: Rig, id: string, content: unknown): unknown {
  const hold = gate.holds.get(id);
  const isRequest = hold.kind === "vault" && isRecord(hold.content) && isRecord(content);
  return isRequest ? { headers: (hold.content as Record<string, unknown>).headers, ...content } : content;
}

/** Tests compare answers whole, so the account of a call's writes is there to read but not enumerable. */
const comparable = ({ account, ...answer }: Answer): Answer =>
  account ? Object.defineProperty(answer, "account", { value: account }) : answer;

/** Opens a rig and the handle on it. The caller loads the module, over `data`. */
export function openHarness(
  manifest: Manifest,
  warnings: string[],
  options: TestContextOptions,
  context: () => ModuleContext,
): { harness: Harness; rig: Rig; data: string } {
  const { name } = manifest;
  const { records, witness, delivered, noteHold, refresh } = createRecorder(name, warnings);
  const rig = openRig(manifest, options, witness);
  const { host, gate, services } = rig;
  const home = options.home === undefined ? scratchFolder() : { path: pathOf(options.home), remove() {} };
  let stopping: Promise<void> | undefined;
  let closed = false;

  gate.onChange(({ subject, id, change }) => {
    if (id.startsWith("hold-")) noteHold(rig, id);
    // The harness's person checks at once, so that a test may repeat an act whose outcome was unknown.
    if (subject === "hold" && change === "settled" && gate.holds.get(id).outcome === "unknown") gate.holds.dismiss(id);
  });
  services.events.subscribe(() => current());

  function current(): Records {
    if (!closed) refresh(rig);
    return records;
  }

  async function act<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    if (stopping) throw new VyreError("closed", `this harness of ${name} was stopped. Make a new one`);
    const value = await work();
    if (!stopping) await rig.settle();
    current();
    return value;
  }

  const answering = <Data>(work: () => Answer | Promise<Answer>) =>
    act(async () => {
      try {
        return await work();
      } catch (thrown) {
        return { error: toFailure(thrown) };
      }
    }) as Promise<Result<Data>>;

  async function stop(): Promise<void> {
    try {
      if (host.modules()[0]?.state === "running") await host.sleep(name);
    } finally {
      current();
      closed = true;
      await rig.close();
      home.remove();
    }
  }

  const members: Omit<Harness, keyof Records> = {
    manifest,
    home: home.path,
    get ctx() {
      return context();
    },
    call: <Data>(...[tool, input, how]: Parameters<Harness["call"]>) =>
      act(() => host.call(tool, input, callerOf(how), how).then(comparable)) as Promise<Answer<Data>>,
    approve: (id, content) =>
      answering(() => host.approve(id, { edit: asEdit(rig, id, content), by: "deck" }).then(comparable)),
    reject: (id, reason) =>
      answering(() => ({ data: toHoldRecord(host.reject(id, { reason, by: "deck" }), records.calls) })),
    deliver: (type, payload, scope) =>
      act(() => {
        const [noun] = String(type).split(".", 1);
        const event = services.events.emit(!noun || noun === name ? "elsewhere" : noun, type, payload, scope);
        delivered.add(event.id);
        return event;
      }),
    stop() {
      stopping ??= stop();
      return stopping;
    },
    [Symbol.asyncDispose]: () => members.stop(),
  };
  for (const key of Object.keys(records) as (keyof Records)[])
    Object.defineProperty(members, key, { enumerable: true, get: () => current()[key] });

  return { harness: members as Harness, rig, data: join(home.path, "data", name) };
}
