import type { ToolRecord } from "@vyre/contract";
import { type Capabilities, type Widening, widened } from "@vyre/manifest";
import type { Pin } from "../home/lock.js";
import { withLearnedPlans } from "../home/plans.js";
import type { CardLine, Widened } from "./card-type.js";
import * as say from "./lines.js";
import { grantsWidened } from "./server.js";

type Grant = Pick<Pin, "capabilities" | "trusted" | "server"> & { tools: ToolRecord[] | undefined };

const mayDo = ({ capabilities, tools }: Grant): Capabilities => ({
  ...capabilities,
  tools: withLearnedPlans(capabilities.tools, tools),
});

function linesFor(widening: Widening, now: Capabilities): CardLine[] {
  const { name } = widening;
  switch (widening.kind) {
    case "tool": {
      const { text, says } = say.toolLine(widening.tool);
      return [
        say.line(`New tool: ${text}`, says),
        ...(widening.tool.sends?.length ? say.planLines(widening.tool) : []),
      ];
    }
    case "sends":
      return say.planLines(widening.tool, "now ");
    case "reach":
      return [say.line(`${name} is now for ${say.CALLERS[widening.to]}. It was for ${say.CALLERS[widening.from]}`)];
    case "outward":
      return [
        say.line(`${name} ${widening.to ? `now ${say.ACTS[widening.to]}` : "no longer waits for your approval"}`),
      ];
    case "verify":
      return [say.line(`${name} now takes ${say.signedBy(widening.tool.verify)}`)];
    case "schedule":
      return [say.scheduleLine(widening.schedule)];
    case "slot":
      return [say.line(`Draws in the Deck: ${name}`)];
    case "command":
      return [say.line(`Adds the command ${name}, which calls ${widening.calls} as you`)];
    case "awake":
      return [say.line("Runs all the time, in the background")];
    case "cost":
      return [say.line(`Each call of ${name} may now cost money`)];
    case "spend":
      return [say.line(`Spends up to ${say.dollars(widening.to)} a day. It was ${say.dollars(widening.from ?? 0)}`)];
    case "credential":
      return now.credentials.filter(({ id }) => id === name).map((entry) => say.credentialLine(entry, now.tools));
    case "connection":
      return now.connections.filter(({ provider }) => provider === name).map(say.connectionLine);
    case "host":
      return [say.hostLine(name)];
    case "call":
      return [say.callLine(name)];
    case "subscription":
      return [say.subscriptionLine(name)];
    case "memory":
      return [say.memoryLine(name)];
    case "notice":
      return [say.noticeLine(name)];
  }
}

/** What `after` may do that the person has not agreed to in `before`. */
export function whatWidened(
  module: string,
  before: Grant,
  after: Grant,
  isUnwalled?: (provider: string) => boolean,
): Widened[] {
  const trust: Widened[] = after.trusted && !before.trusted ? [{ kind: "trusted", name: module, ...say.TRUSTED }] : [];
  const doors = widened(mayDo(before), mayDo(after)).flatMap((widening) =>
    [
      ...linesFor(widening, after.capabilities),
      ...(widening.kind === "connection" && isUnwalled?.(widening.name)
        ? [say.unwalledLine({ provider: widening.name })]
        : []),
    ].map((line) => ({ ...widening, ...line })),
  );
  const grants = before.server && after.server ? grantsWidened(module, before.server, after.server) : [];
  // A server's own lines name the very host that a key has gained.
  const isTold = ({ kind, name }: Widened) =>
    kind === "credential" &&
    after.server?.keys.some(
      ({ variable, auth }) =>
        variable === name && before.server?.keys.some((old) => old.variable === name && old.auth === auth),
    );
  return [...trust, ...doors.filter((widening) => !isTold(widening)), ...grants];
}

/** For a message. The module's own words are left out. */
export const inWords = (widenings: Widened[]): string => widenings.map(({ text }) => text).join("; ");
