interface Props {
  label: string;
  /** With nothing to pick, it only keeps its room. */
  state: "on" | "off" | "some" | undefined;
  onChange(): void;
}

/** A checkbox at the start of a line, with the whole margin as its target. */
export function Pick({ label, state, onChange }: Props) {
  if (!state) return <span class="pick" />;
  return (
    <label class="pick">
      <input
        type="checkbox"
        aria-label={label}
        checked={state === "on"}
        indeterminate={state === "some"}
        onChange={onChange}
      />
    </label>
  );
}
