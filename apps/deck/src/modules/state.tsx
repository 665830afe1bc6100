import type { ModuleRow } from "@vyre/installer";
import { perform } from "../daemon/perform.js";
import { Badge, type Tone } from "../ui/badge.js";
import { Switch } from "../ui/switch.js";
import type { Act } from "../ui/use-act.js";

const STATES: Record<ModuleRow["state"], [label: string, tone?: Tone]> = {
  running: ["Running", "good"],
  pending: ["Starting", "wait"],
  off: ["Off"],
  failed: ["Failed", "bad"],
  invalid: ["Invalid", "bad"],
};

/** A module's state, a warning if it has no wall, and its switch. */
export function ModuleState({ row: { name, state, trusted, enabled }, act }: { row: ModuleRow; act: Act }) {
  const [label, tone] = STATES[state];
  return (
    <>
      {trusted && <Badge tone="bad">No wall</Badge>}
      <Badge tone={tone}>{label}</Badge>
      <Switch
        label={`Run ${name}`}
        on={enabled}
        onChange={(on) => act.run(() => perform(on ? "module.enable" : "module.disable", { name }))}
      />
    </>
  );
}
