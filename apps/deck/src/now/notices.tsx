import { useRead } from "../daemon/use-read.js";
import { Badge } from "../ui/badge.js";
import { Empty } from "../ui/empty.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { Text } from "../value/text.js";

/** A module chose the address, so the link reads as where it really goes, and only the web's two schemes are links. */
function Address({ url }: { url: string }) {
  const target = URL.canParse(url) ? new URL(url) : undefined;
  if (!target || !/^https?:$/.test(target.protocol) || target.username || target.origin === location.origin) {
    return <Text>{url}</Text>;
  }
  return (
    <a href={target.href} target="_blank" rel="noopener noreferrer">
      {target.href}
    </a>
  );
}

export function Notices() {
  return (
    <Section title="Notices">
      <Loaded from={useRead("notices", {}, ["notices", "operation"], { everyMs: 60_000 })}>
        {({ notices }) =>
          notices.length === 0 ? (
            <Empty icon="bell" title="No notices">
              Modules tell you things here. Turn on a watcher on a module's page to hear of its events too.
            </Empty>
          ) : (
            <ul class="card rows">
              {notices.map(({ id, module, title, body, url, at, state }) => (
                <li key={id} class="item">
                  <div class="grow clipped">
                    <strong>
                      <Text>{title}</Text>
                    </strong>
                    <p>
                      <Text>{body ?? ""}</Text>
                    </p>
                    {url && <Address url={url} />}
                    <p class="muted small">
                      {module} · <Ago at={at} />
                    </p>
                  </div>
                  {(state === "deferred" || state === "missed") && <Badge>Not pushed</Badge>}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
