import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.js";
import { usePress } from "./press.js";

interface Props {
  kind?: "primary" | "quiet" | "danger";
  type?: "button" | "submit";
  icon?: IconName;
  /** The name for a button whose own words do not say enough. */
  label?: string;
  /** Every button that acts has this. While true it ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({ kind, type = "button", icon, label, busy, onClick, children }: Props) {
  const { ref, isSettling, isMeant } = usePress(busy !== undefined);
  return (
    <button
      ref={ref}
      type={type}
      class={`button ${kind ?? ""} ${busy ? "busy" : ""}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-disabled={busy || isSettling || undefined}
      onClick={(event) => (busy || !isMeant(event) ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
