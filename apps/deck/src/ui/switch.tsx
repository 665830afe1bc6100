export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): unknown }) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => onChange(!on)}
    />
  );
}
