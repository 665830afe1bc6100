import type { ComponentChildren } from "preact";
import { Problem } from "./callout.js";
import { type Act, useAct } from "./use-act.js";

/** One row of a list: what it is, its controls, and the refusal of the last one used. */
export function Item({ actions, children }: { actions(act: Act): ComponentChildren; children: ComponentChildren }) {
  const act = useAct();
  return (
    <li class="stack">
      <div class="item">
        <div class="grow clipped">{children}</div>
        {actions(act)}
      </div>
      <Problem failure={act.failure} />
    </li>
  );
}
