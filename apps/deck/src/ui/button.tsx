import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.js";

interface Props {
  kind?: "primary" | "quiet" | "danger";
  type?: "button" | "submit";
  icon?: IconName;
  /** The name for a button whose own words do not say enough. */
  label?: string;
  /** It ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({ kind, type = "button", icon, label, busy, onClick, children }: Props) {
  return (
    <button
      type={type}
      class={`button ${kind ?? ""}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
