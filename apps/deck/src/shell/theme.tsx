import { Button } from "../ui/button.js";
import { cell, useCell } from "../ui/cell.js";

const THEMES = ["system", "light", "dark"] as const;
const KEY = "vyre.theme";

const theme = cell(THEMES.find((name) => name === localStorage.getItem(KEY)) ?? "system");

export function applyTheme(chosen = theme.get()): void {
  document.documentElement.dataset.theme = chosen;
  localStorage.setItem(KEY, chosen);
  theme.set(chosen);
}

export function ThemeButton() {
  const current = useCell(theme);
  const next = THEMES[THEMES.indexOf(current) + 1] ?? "system";
  return (
    <Button
      kind="quiet"
      icon={current}
      label={`Theme: ${current}. Change to ${next}`}
      onClick={() => applyTheme(next)}
    />
  );
}
