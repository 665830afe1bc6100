import { Text } from "../value/text.js";
import { cell, useCell } from "./cell.js";

const SHOWN_MS = 5_000;
const shown = cell<{ message: string }[]>([]);

/** Confirms something that went well. A failure stays beside what caused it instead. */
export function toast(message: string): void {
  const entry = { message };
  shown.set([...shown.get().slice(-2), entry]);
  setTimeout(() => shown.set(shown.get().filter((other) => other !== entry)), SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {useCell(shown).map((entry) => (
        <p class="toast" key={entry}>
          <Text>{entry.message}</Text>
        </p>
      ))}
    </div>
  );
}
