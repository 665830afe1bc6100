import { Text } from "../value/text.js";
import { cell, useCell } from "./cell.js";

const SHOWN_MS = 5_000;
const shown = cell<{ message: string; tone?: "bad" } | undefined>(undefined);

/** Says how something ended. A failure also stays beside what caused it. */
export function toast(message: string, tone?: "bad"): void {
  const entry = { message, tone };
  shown.set(entry);
  setTimeout(() => shown.get() === entry && shown.set(undefined), SHOWN_MS);
}

/** It has room of its own in the navigation, so it never lies over the page. */
export function Toasts() {
  const entry = useCell(shown);
  return (
    <div class="toasts" role="status">
      {entry && (
        <p class={`toast ${entry.tone ?? ""}`} key={entry}>
          <Text>{entry.message}</Text>
        </p>
      )}
    </div>
  );
}
