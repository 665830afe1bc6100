import {
  type ConnectionEntry,
  type CredentialEntry,
  type Outward,
  type Reach,
  type ScheduleEntry,
  visible,
} from "@vyre/contract";
import { type DeclaredTool, onlyVerifies } from "@vyre/manifest";
import { describeStep } from "@vyre/plans";
import cronstrue from "cronstrue";
import type { CardLine } from "./card-type.js";

// One sentence for each thing that a module may do. The card and the list of what widened share them.

export const line = (text: string, says?: string): CardLine => ({
  text: visible(text),
  ...(says && { says: visible(says) }),
});

export const ACTS: Record<Outward, string> = {
  send: "sends messages as you",
  post: "posts as you",
  pay: "pays as you",
  delete: "deletes things elsewhere as you",
};

export const CALLERS: Record<Reach, string> = {
  anyone: "you, agents and other modules",
  asked: "you, and an agent only when you asked",
  modules: "Vyre's own modules only",
  hook: "its webhook only",
};

export const TRUSTED = line(
  "Trusted: it runs with no wall. It can get around this card, reach the network, and read or change your files and keys",
);

export const dollars = (usd: number): string => `$${Number(usd.toFixed(2)) === usd ? usd.toFixed(2) : usd}`;

export const signedBy = (verify: DeclaredTool["verify"]): string =>
  verify
    ? `deliveries with a ${verify.scheme} signature under the key ${verify.credential}`
    : "any delivery with its token";

export function scheduleLine({ tool, cron, timezone = "local time", input }: ScheduleEntry): CardLine {
  const when = cronstrue.toString(cron, { use24HourTimeFormat: true }).replace(/^\w/, (first) => first.toLowerCase());
  return line(`Calls ${tool} by itself ${when} (${cron}, ${timezone})`, input && JSON.stringify(input));
}

export function toolLine({ name, verify, summary, reach, outward, cost }: DeclaredTool): CardLine {
  const paid = cost ? ". Each call may cost money" : "";
  if (!outward)
    return line(`${name}, for ${CALLERS[reach]}${verify ? `. It takes only ${signedBy(verify)}` : ""}${paid}`, summary);
  const agents =
    reach === "asked" ? "An agent may call it only when you asked" : "An agent's call waits for your approval";
  return line(`${name} ${ACTS[outward]}. ${agents}${paid}`, summary);
}

/** What one approval of an outward tool covers. A step is the module's own text, so it is drawn as a quotation. */
export function planLines({ name, sends = [] }: DeclaredTool, when = ""): CardLine[] {
  const covers = `An approval of ${name} ${when}covers`;
  if (sends.length === 0) return [line(`${covers} no request, so each of its writes waits for an approval of its own`)];
  const nth = (index: number): string => (sends.length > 1 ? `, as step ${index + 1} of ${sends.length},` : "");
  return sends.map((step, index) => line(`${covers}${nth(index)} this request`, describeStep(step)));
}

export function credentialLine(entry: CredentialEntry, tools: DeclaredTool[]): CardLine {
  const { id, provider, purpose, optional, hosts = [], oauth } = entry;
  if (onlyVerifies({ does: { tools } }, entry)) {
    return line(`Has its webhooks checked with the key ${id}, which is never sent`, `${provider}: ${purpose}`);
  }
  const where = hosts.length > 0 ? hosts.join(", ") : "the hosts that you bind it to";
  const what = `the ${optional ? "optional " : ""}${oauth ? "sign-in" : "key"} ${id}`;
  const [page, tokens] = [oauth?.authorizeUrl, oauth?.tokenUrl].map((url) => url?.split("/")[2]);
  const signIn = oauth
    ? `. You sign in at ${page}, for ${oauth.scopes.join(", ") || "its default access"}, and tokens come from ${tokens}`
    : "";
  return line(`Uses ${what}, unseen, on ${where}${signIn}`, `${provider}: ${purpose}`);
}

export const connectionLine = ({ provider, purpose }: ConnectionEntry): CardLine =>
  line(`Uses your connection to ${provider}`, purpose);

export const hostLine = (host: string): CardLine =>
  line(host.startsWith("*.") ? `Reads from any host under ${host.slice(2)}` : `Reads from ${host}`);

export const callLine = (tool: string): CardLine =>
  line(tool === "gate.request" ? "Proposes outward acts of any module, for your approval" : `Calls ${tool}`);

export const subscriptionLine = (pattern: string): CardLine =>
  line(pattern === "*" ? "Hears every event of every module" : `Hears the events ${pattern}`);

export const memoryLine = (kind: string): CardLine =>
  line(`Writes memory of the kind ${kind}, which agents can search`);

export const noticeLine = (kind: string): CardLine => line(`Sends you notices of the kind ${kind}`);

/** For a connection that the person added as trusted. */
export const unwalledLine = ({ provider }: Pick<ConnectionEntry, "provider">): CardLine =>
  line(
    `Its connection to ${provider} is a program with no wall, which has your files, your network and the real token`,
  );
