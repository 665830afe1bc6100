import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.js";

interface Props {
  icon: IconName;
  title: string;
  /** A command that would put something here. */
  command?: string;
  children: ComponentChildren;
}

/** Says what would be here, and how it gets here. */
export function Empty({ icon, title, command, children }: Props) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <strong>{title}</strong>
      <p class="muted">{children}</p>
      {command && <code class="command">{command}</code>}
    </div>
  );
}
