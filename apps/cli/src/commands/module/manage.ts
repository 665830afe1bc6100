import { Argument, Option } from "@commander-js/extra-typings";
import { visible } from "@vyre/contract";
import { installCard } from "../../cards/install-card.js";
import { command, group } from "../../frame/command.js";
import { yes } from "../../frame/options.js";
import { print, request, session } from "../../frame/session.js";
import { moduleTable } from "../../terminal/modules.js";
import { counted } from "../../terminal/words.js";
import * as installing from "./install.js";
import { authoring } from "./write.js";

const name = new Argument("<name>", "the module's name");
const trusted = new Option("--trusted", "run it with no kernel wall. Only for code that you would run directly");

const add = command("add", "check a module, show its card, and install a private copy", {
  example: "vyre module add ./bakery",
  shape: "{module, version, card}",
})
  .argument("<source>", "a folder, a tarball, a git URL or npm:<package>")
  .addOption(yes)
  .addOption(trusted)
  .action(async (source, given) => {
    const json = await installing.install(session, { source, ...given });
    const keys = await (await import("../keys.js")).offerKeys(json.module, !given.yes);
    const { reason } = (await request("module.show", { name: json.module })).module;
    const next = [...keys, reason ? `It does not run: ${reason}` : "See its tools:  vyre tools"];
    print({
      json,
      text: [`${session.paint.good("added")}: ${json.module} ${visible(json.version)}`, next.map(visible)],
    });
  });

const update = command("update", "replace a module by a newer copy, asking first if it could do more", {
  details: "If the new version does not start, the old one carries on with its data.",
  example: "vyre module update bakery",
  shape: "{module, version, widened}",
})
  .addArgument(name)
  .argument("[source]", "where to read it (default: where it came from)")
  .addOption(yes)
  .addOption(trusted)
  .action(async (name, source, given) => print(await installing.update(session, { name, source, ...given })));

const dev = command("dev", "add a module, reload it after each save, and print its logs", {
  details:
    "It builds TypeScript, and asks again only when the module could do more. After a save with a problem, the last good copy runs on.",
  example: "vyre module dev ./bakery",
  shape: "{module, version, state} for each load, and each line of the log",
})
  .argument("[dir]", "the module's folder (default: here)")
  .addOption(yes)
  .addOption(trusted)
  .action(async (dir = ".", given) => (await import("./dev.js")).dev(session, dir, given));

const pack = command("pack", "check a module, and write the tarball that others can add", {
  details: "It builds TypeScript, and takes the dependencies along. Hidden files and private keys are left out.",
  example: "vyre module pack ./bakery",
  shape: "{module, version, file, files}",
})
  .argument("[dir]", "the module's folder (default: here)")
  .option("--out <folder>", "where to write it (default: here)")
  .action(async (dir = ".", { out }) => {
    await (await import("./dev.js")).build(dir);
    const json = await (await import("@vyre/installer")).packModule(dir, out);
    const own = json.files.filter((file) => !file.startsWith("node_modules/"));
    const others = json.files.length - own.length;
    const listed = [...own, ...(others > 0 ? [`and ${counted(others, "file")} of its dependencies`] : [])];
    print({ json, text: [`Wrote ${json.file}`, ...listed.map((file) => `  ${file}`)].map(visible) });
  });

const rollback = command("rollback", "go back to the version before the last update", {
  details: "Across a migration it asks first, restores the older data, and keeps the newer data aside.",
  example: "vyre module rollback bakery",
  shape: "{module, version, from, keptAside}",
})
  .addArgument(name)
  .option("--restore-data", "restore the older data even when no migration ran")
  .addOption(yes)
  .action(async (name, given) => print(await installing.rollback(session, { name, ...given })));

const list = command("list", "list the installed modules", {
  example: "vyre module list",
  shape: "{modules}",
}).action(async () => {
  const json = await request("module.list", {});
  print({ json, text: moduleTable(session, json.modules) });
});

const show = command("show", "show an installed module's card and state", {
  example: "vyre module show bakery",
  shape: "{module}",
})
  .addArgument(name)
  .action(async (name) => {
    const json = await request("module.show", { name });
    const { card, state, reason, data, previous } = json.module;
    const text = installCard(session, card, [
      { label: "State", warn: reason !== undefined, lines: [reason ? `${state}: ${reason}` : state] },
      { label: "Data", lines: [data] },
      { label: "Before", lines: [previous] },
    ]);
    print({ json, text });
  });

const turn = (verb: "enable" | "disable", summary: string) =>
  command(verb, summary, { example: `vyre module ${verb} bakery`, shape: "{module}" })
    .addArgument(name)
    .action(async (name) => {
      const json = await request(`module.${verb}`, { name });
      const { state, reason } = json.module;
      print({ json, text: visible(`${name} is ${state}${reason && state !== "off" ? `: ${reason}` : "."}`) });
    });

const enable = turn("enable", "turn a module on");
const disable = turn("disable", "turn a module off, and keep everything");

const remove = command("remove", "remove a module with its credentials, asks and waiting holds", {
  example: "vyre module remove bakery --data",
  shape: "{module, dataKept, dependents}",
})
  .addArgument(name)
  .option("--data", "delete its data too")
  .action(async (name, { data }) => {
    const json = await request("module.remove", { name, data }, "Removing");
    const { module, dataKept, dependents } = json;
    print({
      json,
      text: [
        `Removed ${module}.`,
        dataKept && visible(`Its data stays in ${dataKept}. To delete that too: vyre module remove ${module} --data`),
        dependents.length > 0 && `These required it, and no longer run: ${dependents.join(", ")}`,
      ],
    });
  });

/** `vyre module`. */
export const modules = group("module", "write, install and manage modules", [
  ...authoring,
  dev,
  pack,
  add,
  update,
  rollback,
  list,
  show,
  enable,
  disable,
  remove,
]);
