import { isRecord, type Json, type SendStep } from "@vyre/contract";
import { decoded } from "./address.js";
import { follow } from "./follow.js";
import { embed, generalise, keysIn } from "./generalise.js";
import { PLACEHOLDER, placeholdersIn, type Scope } from "./placeholders.js";
import { isFields, readFields, type Value, type Write } from "./write.js";

/** One run of an example, and the writes that it made, each with its answer. */
export interface ExampleRun extends Pick<Scope, "input" | "settings"> {
  writes: { write: Write; answer?: unknown }[];
}

/** A learned plan. `doubt` says why a real call may not fit it. */
export interface Learned {
  steps: SendStep[];
  doubt?: string;
}

type Seen = { write: Write; scope: Scope };

/** A run that makes more writes than this is a loop, which no plan of fixed steps describes. */
const MOST_STEPS = 20;

function toQuery(value: Json, name: string): string[] {
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => toQuery(inner, name ? `${name}[${key}]` : key));
  const pieces = String(value).split(PLACEHOLDER);
  const text = pieces.map((piece, index) => (index % 2 ? `{${piece}}` : encodeURIComponent(piece))).join("");
  return [`${encodeURIComponent(name)}=${text}`];
}

/** The origin and path. A setting or an input may give the whole start, and only a setting a part of the host. */
function learnAddress(urls: URL[], scope: Scope): string {
  const [{ origin, pathname }] = urls as [URL];
  const varies = urls.some((url) => url.pathname !== pathname);
  const spell = (value: string): string[] => [value.replace(/\/+$/, ""), encodeURI(value), encodeURIComponent(value)];
  const whole = embed(origin + pathname, scope, varies, spell);
  if (whole.startsWith("{")) return whole;
  return embed(origin, { input: {}, settings: scope.settings }, false) + embed(pathname, scope, varies, spell);
}

function learnStep(seen: [Seen, ...Seen[]]): SendStep {
  const [{ write, scope }] = seen;
  function learn(pick: (write: Write) => Value | undefined, asText: boolean): Json | undefined {
    const sightings = seen.map((one) => ({ value: pick(one.write), scope: one.scope }));
    return generalise(sightings, { asText, taken: keysIn(pick(write)) });
  }
  if ("connection" in write) {
    const input = learn((one) => ("input" in one ? one.input : undefined), false);
    return { connection: write.connection, tool: write.tool, input };
  }
  const urls = seen.flatMap((one) => ("url" in one.write ? new URL(one.write.url) : []));
  const address = learnAddress(urls, scope);
  const fields = learn((one) => ("url" in one ? readFields(new URL(one.url).searchParams) : undefined), true);
  const query = isFields(fields) ? toQuery(fields as Json, "").join("&") : "";
  const format = write.body?.format;
  const body = learn(
    (one) => ("url" in one ? one.body?.value : undefined),
    format === "form" || format === "multipart",
  );
  // A value that is the whole URL brings its own query.
  const [only] = placeholdersIn(embed(decoded(write.url), scope, false).match(/^\{[^{}]+\}$/)?.[0]);
  const url = only ? `{${only}}` : address + (query && `?${query}`);
  return { method: write.method, url, ...(body !== undefined && { body }) };
}

function fits(steps: SendStep[], run: ExampleRun): boolean {
  const take = follow(steps, run);
  return run.writes.every(({ write, answer }) => {
    const verdict = take(write);
    if (verdict.fits) verdict.answered?.(answer);
    return verdict.fits;
  });
}

/** Learns a plan from what a tool's examples wrote. Run each twice, to tell a constant from a fresh value. It never holds `{any}`. */
export function learnPlan(runs: readonly ExampleRun[]): Learned {
  const most = Math.max(0, ...runs.map(({ writes }) => writes.length));
  if (most === 0) return { steps: [], doubt: "its examples make no write" };
  if (most > MOST_STEPS) return { steps: [], doubt: `an example makes more than ${MOST_STEPS} writes` };

  const fullest = runs.filter(({ writes }) => writes.length === most);
  const steps = Array.from({ length: most }, (_, index) => {
    const seen = fullest.map(({ input, settings, writes }) => ({
      write: writes[index]?.write,
      scope: { input, settings, answers: writes.slice(0, index).map(({ answer }) => answer) },
    }));
    return learnStep(seen as [Seen]);
  });

  const writing = runs.filter(({ writes }) => writes.length > 0);
  const fitting = writing.filter((run) => fits(steps, run));
  // A plan that fits only the run that it was copied from would show the person a request that never leaves.
  if (fitting.length < Math.min(2, writing.length))
    return { steps: [], doubt: "its write holds a value that neither the input nor a setting gives" };
  if (fitting.length < writing.length) return { steps, doubt: "its examples make different writes" };

  const blind = steps.findIndex((step, index) => index > 0 && "url" in step && /[/=]undefined\b/.test(step.url));
  if (blind > 0) {
    const doubt = `the URL of write ${blind + 1} holds "undefined", as the example fakes no answer to the write before it`;
    return { steps: steps.slice(0, blind), doubt };
  }

  const carried = new Set(placeholdersIn(steps).map((name) => name.split(".", 2).join(".")));
  const fields = new Set(writing.flatMap(({ input }) => Object.keys(isRecord(input) ? input : {})));
  const lost = [...fields].filter((key) => !carried.has(`input.${key}`) && !keysIn(steps).includes(key));
  return lost.length > 0 ? { steps, doubt: `its write does not carry input.${lost[0]} as it was given` } : { steps };
}
