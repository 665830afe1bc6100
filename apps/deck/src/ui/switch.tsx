import { usePress } from "./press.js";

export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): unknown }) {
  const { ref, isSettling, isMeant } = usePress();
  return (
    <button
      ref={ref}
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={on}
      aria-disabled={isSettling || undefined}
      onClick={(event) => isMeant(event) && onChange(!on)}
    />
  );
}
