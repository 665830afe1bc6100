import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.js";
import { Text } from "../value/text.js";
import { type Command, rank } from "./rank.js";

const optionId = (at: number): string => `command-${at}`;

export function Palette({ commands, onClose }: { commands: Command[]; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const found = rank(commands, typed);
  useEffect(() => document.getElementById(optionId(active))?.scrollIntoView({ block: "nearest" }), [active]);

  function choose(command?: Command): void {
    if (!command) return;
    onClose();
    command.run();
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (event.isComposing || (step === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (step === undefined) choose(found[active]);
    else if (found.length > 0) setActive((active + step) % found.length);
  }

  return (
    <Dialog title="Commands" bare onClose={onClose}>
      <div class="palette">
        <input
          role="combobox"
          aria-label="Find a command, a tool or a page"
          aria-expanded={found.length > 0}
          aria-controls="commands"
          aria-activedescendant={found[active] && optionId(active)}
          placeholder="Find a command, a tool or a page"
          autocomplete="off"
          value={typed}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setActive(0);
          }}
        />
        <div id="commands" role="listbox" aria-label="Commands">
          {found.map((command, at) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox takes the keys
            <div
              key={at}
              id={optionId(at)}
              class="item"
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              onPointerMove={() => setActive(at)}
              onClick={() => choose(command)}
            >
              <span class="grow">
                <Text>{command.label}</Text>{" "}
                <span class="muted small">
                  <Text>{command.hint ?? ""}</Text>
                </span>
              </span>
              <span class="muted small">{command.source}</span>
            </div>
          ))}
        </div>
        {found.length === 0 && <p class="padded muted">Nothing matches. Try the name of a module or a tool.</p>}
        <footer class="row muted small">
          <kbd>↑</kbd>
          <kbd>↓</kbd> move <kbd>Enter</kbd> open <kbd>Esc</kbd> close
        </footer>
      </div>
    </Dialog>
  );
}
