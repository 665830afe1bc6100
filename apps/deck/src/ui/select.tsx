import { useId } from "preact/hooks";

interface Props {
  label: string;
  /** The words for no choice, whose value is the empty string. */
  none?: string;
  options: readonly string[];
  value: string;
  onChange(value: string): void;
}

export function Select({ label, none, options, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select id={id} class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </div>
  );
}
