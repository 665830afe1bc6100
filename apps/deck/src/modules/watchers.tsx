import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Item } from "../ui/item.js";
import { Section } from "../ui/page.js";
import { Switch } from "../ui/switch.js";
import { Text } from "../value/text.js";

export function Watchers({ module }: { module: string }) {
  const watchers = useRead("watchers.list", { module }).data?.watchers ?? [];
  if (watchers.length === 0) return null;
  return (
    <Section title="Watchers" lead="One that is on raises a notice when its event happens.">
      <ul class="card rows">
        {watchers.map(({ id, on, summary }) => (
          <Item
            key={id}
            actions={({ run }) => (
              <Switch
                label={`Watcher ${id}`}
                on={on}
                onChange={() => run(() => perform(on ? "watchers.off" : "watchers.on", { module, id }))}
              />
            )}
          >
            <Text>{summary.when}</Text>
            <p class="muted small">
              <Text>{summary.do}</Text>
            </p>
          </Item>
        ))}
      </ul>
    </Section>
  );
}
