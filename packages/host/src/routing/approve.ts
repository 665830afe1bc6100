import { isRecord, type Manifest, type Result, toFailure, VyreError } from "@vyre/contract";
import type { Hold } from "@vyre/gate";
import { scopeOf } from "../caller.js";
import type { Core } from "../core.js";
import { connectionWrite, type OutsideWrite, vaultWrite } from "../doors/writes.js";
import type { ModuleSource } from "../options.js";
import { carryOut } from "./carry-out.js";
import { type Ending, enterTool } from "./enter.js";
import { checkInput } from "./reach.js";
import { admit } from "./router.js";

type Needs = Manifest["needs"];

/** An act that has passed every check and only needs its claim. */
interface Prepared {
  content: unknown;
  perform(): Promise<Ending>;
}

/** A run that could not use its key would only spend the hold. */
function requireKey({ vault }: Core, { id, module }: Hold, { credentials = [], connections = [] }: Needs = {}): void {
  if (credentials.length === 0) return;
  const { state, problem } = vault.status();
  if (problem) throw new VyreError(problem.code, `${id} still waits: ${problem.message}`);
  if (state === "locked") {
    throw new VyreError("locked", `the vault is locked, so ${id} still waits. Open it with: vyre vault unlock`);
  }
  const needed = credentials.find(({ optional }) => !optional);
  if (needed && connections.length === 0 && vault.list(module).length === 0) {
    const fix = `Store it with: vyre vault set ${module}/${needed.id} --host <host>`;
    throw new VyreError("no_credential", `${module} has no key for ${needed.id}, so ${id} still waits. ${fix}`);
  }
}

async function prepareTool(core: Core, hold: Hold, content: unknown): Promise<Prepared> {
  const tool = core.tool(hold.via);
  if (tool.info.outward !== hold.kind) {
    throw new VyreError(
      "changed",
      `${hold.via} no longer acts as ${hold.id} says. Reject it, and have the call made again`,
    );
  }
  const input = admit(core, content);
  checkInput(tool, input);
  requireKey(core, hold, tool.source?.manifest.needs);
  const enter = await tool.ready();
  const scope = scopeOf(hold);
  const meta = { caller: "module:gate", who: "module", asked: false, gate: "approved", ...scope } as const;
  const run = { origin: hold.origin ?? hold.caller, depth: 0, scope };
  return { content: input, perform: () => enterTool(core, { tool, enter, input, meta, run, hold: hold.id }) };
}

function prepareWrite(core: Core, hold: Hold, source: ModuleSource, content: unknown): Prepared {
  const name = hold.via.slice(hold.via.indexOf(":") + 1);
  const edited = core.vault.scrub(content);
  const write: OutsideWrite<unknown> =
    hold.kind === "vault"
      ? vaultWrite(core, source, name, edited)
      : connectionWrite(core, source, name, isRecord(edited) ? edited : {});
  return {
    content: write.content,
    async perform() {
      try {
        if (!core.gate.holds.recordSent(hold.id, write)) throw new VyreError("failed", `${hold.id} was already sent`);
        return write.ending(await write.send());
      } catch (thrown) {
        const error = toFailure(thrown);
        return { result: { error }, unknown: error.code === "outcome_unknown" };
      }
    },
  };
}

/** Carries out a hold, at most once. Whatever can be refused is refused before the claim, so the hold still waits. */
export async function approve(
  core: Core,
  running: (module: string) => ModuleSource,
  id: string,
  { edit, by }: { edit: unknown; by: string },
): Promise<Result> {
  const hold = core.gate.holds.pending(id);
  const proposed = edit === undefined ? hold.content : edit;
  const { content, perform } =
    hold.kind === "vault" || hold.kind === "connection"
      ? prepareWrite(core, hold, running(hold.module), proposed)
      : await prepareTool(core, hold, proposed);

  return carryOut(core, id, { edit: edit === undefined ? undefined : content, by }, perform);
}
