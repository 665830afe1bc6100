import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { inModule, optional } from "../frame/params.js";
import { table } from "../terminal/table.js";

const list = command({
  name: "watchers list",
  summary: "list the watchers that modules offer",
  params: { module: optional("only this module's") },
  example: "vyre watchers list",
  shape: "{watchers}",
  async run(input, session) {
    const json = await session.request("watchers.list", input);
    const text = table(
      session,
      json.watchers,
      {
        watcher: ({ module, id }) => `${module}/${id}`,
        state: ({ on }) => (on ? "on" : "off"),
        about: ({ summary }) => `${summary.when}: ${summary.do}`,
      },
      "No module offers a watcher.",
    );
    return { json, text };
  },
});

const turn = (state: "on" | "off", summary: string) =>
  command({
    name: `watchers ${state}`,
    summary,
    params: { name: inModule("the watcher") },
    example: `vyre watchers ${state} bakery/big-order`,
    shape: "{watcher}",
    async run({ name }, session) {
      const json = await session.request(`watchers.${state}`, name);
      return { json, text: visible(`${name.module}/${name.id} is ${state}.`) };
    },
  });

export const commands = [
  list,
  turn("on", "raise a notice whenever a watcher's event happens"),
  turn("off", "turn a watcher off"),
];
