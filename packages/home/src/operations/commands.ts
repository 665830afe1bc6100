import type { Host } from "@vyre/host";
import type { Installer } from "@vyre/installer";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { runsGuarded } from "./calls.js";
import { describeCommand, parseArguments } from "./command-line.js";
import { NAME, shape, TEXT } from "./fields.js";
import { manifestOf, notFound, runningManifests, toolNamed } from "./lookup.js";
import { operation, reading } from "./operation.js";

function commandNamed(host: Host, modules: Installer, { module, verb }: { module: string; verb: string }) {
  const entry = manifestOf(modules, module).does?.commands?.find((command) => command.verb === verb);
  if (!entry) throw notFound("command", `${module} ${verb}`);
  const tool = toolNamed(host, entry.tool);
  return { tool, command: describeCommand(entry, tool) };
}

/** The commands that modules add. */
export const commandOperations = ({ host, modules }: Pick<Core, "host" | "modules">) => ({
  /** One module's commands, or those of every module that runs. */
  "command.list": reading(shape({}, { module: NAME }), ({ module }) => ({
    commands: (module ? [manifestOf(modules, module)] : runningManifests(host, modules)).flatMap(({ does }) =>
      (does?.commands ?? []).map((entry) => describeCommand(entry, toolNamed(host, entry.tool))),
    ),
  })),
  /** Answers as `call` does. The module chose the verb, so an outward tool is always held. Misuse throws `usage`. */
  "command.run": operation({
    input: shape({ module: NAME, verb: NAME }, { argv: Type.Array(TEXT), project: NAME }),
    presence: (named) => runsGuarded(commandNamed(host, modules, named).tool),
    run({ argv = [], project, ...named }, { entrance }) {
      const { tool, command } = commandNamed(host, modules, named);
      const input = parseArguments(argv, command, tool);
      return host.call(tool.name, input, { who: "person", name: entrance, slot: true, project });
    },
  }),
});
