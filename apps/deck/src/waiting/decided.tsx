import { useRead } from "../daemon/use-read.js";
import { href } from "../shell/route.js";
import { Badge } from "../ui/badge.js";
import { Section } from "../ui/page.js";
import { Ago } from "../ui/time.js";
import { Text } from "../value/text.js";
import { isRequest, standing, wentWrong } from "./words.js";

const SHOWN = 6;

export function Decided() {
  const { data } = useRead("gate.list", { all: true }, ["gate"]);
  const decided = (data?.holds ?? [])
    .filter((hold) => hold.state !== "held" && !wentWrong(hold))
    .sort((a, b) => (b.decidedAt ?? b.at) - (a.decidedAt ?? a.at))
    .slice(0, SHOWN);
  if (decided.length === 0) return null;
  return (
    <Section title="Recently decided">
      <ul class="card rows">
        {decided.map((hold) => (
          <li key={hold.id} class="item linked">
            <div class="grow">
              <a class="cover" href={href("hold", hold.id)}>
                <Text>{(isRequest(hold) && hold.card.requests[0]?.line.replace("https://", "")) || hold.via}</Text>
                <span class="unseen"> {hold.id}</span>
              </a>{" "}
              <span class="muted small">
                from {hold.card.who}
                {hold.id.startsWith("act-") && hold.by && `, with no card (${hold.by})`} ·{" "}
                <Ago at={hold.decidedAt ?? hold.at} />
              </span>
            </div>
            <Badge tone={standing(hold).tone}>{standing(hold).label}</Badge>
          </li>
        ))}
      </ul>
    </Section>
  );
}
