import type { Parts } from "../parts.js";
import { runsGuarded } from "./calls.js";
import { describeCommand, parseArguments } from "./command-line.js";
import { listOf, NAME, shape, TEXT } from "./fields.js";
import { manifestOf, notFound, runningManifests, toolNamed } from "./lookup.js";
import { operation } from "./operation.js";

function commandNamed(parts: Parts, { module, verb }: { module: string; verb: string }) {
  const entry = manifestOf(parts, module).does?.commands?.find((command) => command.verb === verb);
  if (!entry) throw notFound("command", `${module} ${verb}`, `${module} --help`);
  const tool = toolNamed(parts, entry.tool);
  return { tool, command: describeCommand(entry, tool) };
}

export const commands = {
  /** One module's commands, or those of every module that runs. */
  "command.list": operation({
    input: shape({}, { module: NAME }),
    presence: "reads",
    run: (parts, { module }) => ({
      commands: (module ? [manifestOf(parts, module)] : runningManifests(parts)).flatMap(({ does }) =>
        (does?.commands ?? []).map((entry) => describeCommand(entry, toolNamed(parts, entry.tool))),
      ),
    }),
  }),
  /** Answers as `call` does. The module chose the verb, so an outward tool is always held. Misuse throws `usage`. */
  "command.run": operation({
    input: shape({ module: NAME, verb: NAME }, { argv: listOf(TEXT), project: NAME }),
    presence: (parts, named) => runsGuarded(commandNamed(parts, named).tool),
    run(parts, { argv = [], project, ...named }, { entrance }) {
      const { tool, command } = commandNamed(parts, named);
      const input = parseArguments(argv, command, tool);
      return parts.host.call(tool.name, input, { who: "person", name: entrance, slot: true, project });
    },
  }),
};
