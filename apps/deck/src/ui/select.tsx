import { useId } from "preact/hooks";

interface Props<Choice> {
  label: string;
  /** The words for no choice, whose value is the empty string. */
  none?: string;
  options: readonly Choice[];
  value: Choice;
  onChange(value: NoInfer<Choice>): void;
}

export function Select<Choice extends string>({ label, none, options, value, onChange }: Props<Choice>) {
  const id = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Choice)}
      >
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
