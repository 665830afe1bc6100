import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { inModule } from "../frame/options.js";
import { print, request, session } from "../frame/session.js";
import { table } from "../terminal/table.js";

const list = command("list", "list the watchers that modules offer", {
  example: "vyre watchers list",
  shape: "{watchers}",
})
  .argument("[module]", "only this module's")
  .action(async (module) => {
    const json = await request("watchers.list", { module });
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
    print({ json, text });
  });

const turn = (state: "on" | "off", summary: string) =>
  command(state, summary, { example: `vyre watchers ${state} bakery/big-order`, shape: "{watcher}" })
    .argument("<module/id>", "the watcher", inModule)
    .action(async (name) => {
      const json = await request(`watchers.${state}`, name);
      print({ json, text: visible(`${name.module}/${name.id} is ${state}.`) });
    });

/** `vyre watchers`. */
export const watchers = group("watchers", "be told when something happens in a module", [
  list,
  turn("on", "raise a notice whenever a watcher's event happens"),
  turn("off", "turn a watcher off"),
]);
