import { useState } from "preact/hooks";
import { perform } from "../daemon/perform.js";
import { useRead } from "../daemon/use-read.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/empty.js";
import { Item } from "../ui/item.js";
import { Loaded } from "../ui/loaded.js";
import { PAGE_SIZE, Pager } from "../ui/pager.js";
import { Ago } from "../ui/time.js";
import { Text } from "../value/text.js";

export function Memory() {
  const [typed, setTyped] = useState("");
  const [trail, setTrail] = useState<number[]>([]);
  const words = typed.trim();
  const input = { limit: PAGE_SIZE, ...(words ? { words } : { before: trail.at(-1) }) };
  const reading = useRead(words ? "memory.search" : "memory.list", input, ["events", "operation"]);
  return (
    <div class="stack">
      <input
        class="input"
        type="search"
        aria-label="Search memory"
        placeholder="Search what modules have remembered"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Loaded from={reading}>
        {({ rows }) => (
          <>
            {rows.length === 0 ? (
              <Empty icon="search" title={words ? "Nothing matches" : "Nothing remembered"}>
                {words
                  ? "A row must hold every word. Try fewer."
                  : "Modules keep notes and facts here, for agents to search."}
              </Empty>
            ) : (
              <ul class="card rows">
                {rows.map(({ id, text, kind, from, project, subject, at }) => (
                  <Item
                    key={id}
                    actions={({ busy, run }) => (
                      <Button kind="quiet" busy={busy} onClick={() => run(() => perform("memory.forget", { id }))}>
                        Forget
                      </Button>
                    )}
                  >
                    <Text>{text}</Text>
                    <p class="muted small">
                      <Text>
                        {[`${kind} from ${from.replace("module:", "")}`, subject, project].filter(Boolean).join(" · ")}
                      </Text>
                      {" · "}
                      <Ago at={at} />
                    </p>
                  </Item>
                ))}
              </ul>
            )}
            {!words && <Pager rows={rows} trail={trail} onChange={setTrail} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
