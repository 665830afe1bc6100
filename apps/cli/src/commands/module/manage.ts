import { visible } from "@vyre/contract";
import { command } from "../../frame/command.js";
import { argument, optional, toggle, yes } from "../../frame/params.js";

const name = argument("the module's name");
const trusted = toggle("run it with no kernel wall. Only for code that you would run directly");
const installing = () => import("./install.js");

export const add = command({
  name: "module add",
  summary: "check a module, show its card, and install a private copy",
  params: { source: argument("a folder, a tarball or a git URL"), yes, trusted },
  example: "vyre module add ./bakery",
  shape: "{module, version, card}",
  async run(input, session) {
    const json = await (await installing()).install(session, input);
    const { missing } = await session.request("vault.list", { module: json.module });
    const keys = missing.map(({ module, id }) => `Store its key:  vyre vault set ${module}/${id} --host <host>`);
    const next = [...keys, "See its tools:  vyre tools"];
    return {
      json,
      text: [`${session.paint.good("added")}: ${json.module} ${visible(json.version)}`, next.map(visible)],
    };
  },
});

export const update = command({
  name: "module update",
  summary: "replace a module by a newer copy, asking first if it could do more",
  details: "If the new version does not start, the old one carries on with its data.",
  params: { name, source: optional("where to read it (default: where it came from)"), yes, trusted },
  example: "vyre module update bakery",
  shape: "{module, version, widened}",
  run: async (input, session) =>
    (await installing()).update(session, { ...input, trusted: input.trusted || undefined }),
});

export const rollback = command({
  name: "module rollback",
  summary: "go back to the version before the last update",
  details: "Across a migration it asks first, restores the older data, and keeps the newer data aside.",
  params: { name, restoreData: toggle("restore the older data even when no migration ran"), yes },
  example: "vyre module rollback bakery",
  shape: "{module, version, from, keptAside}",
  run: async (input, session) => (await installing()).rollback(session, input),
});

export const list = command({
  name: "module list",
  summary: "list the installed modules",
  example: "vyre module list",
  shape: "{modules}",
  async run(_, session) {
    const { moduleTable } = await import("../../terminal/modules.js");
    const json = await session.request("module.list", {});
    return { json, text: moduleTable(session, json.modules) };
  },
});

export const show = command({
  name: "module show",
  summary: "show an installed module's card and state",
  params: { name },
  example: "vyre module show bakery",
  shape: "{module}",
  async run(input, session) {
    const { installCard } = await import("../../cards/install-card.js");
    const json = await session.request("module.show", input);
    const { card, state, reason, data, previous } = json.module;
    const text = installCard(session, card, [
      { label: "State", warn: reason !== undefined, lines: [reason ? `${state}: ${reason}` : state] },
      { label: "Data", lines: [data] },
      { label: "Before", lines: [previous] },
    ]);
    return { json, text };
  },
});

const turn = (verb: "enable" | "disable", summary: string) =>
  command({
    name: `module ${verb}`,
    summary,
    params: { name },
    example: `vyre module ${verb} bakery`,
    shape: "{module}",
    async run(input, session) {
      const json = await session.request(`module.${verb}`, input);
      const { name, state, reason } = json.module;
      return { json, text: visible(`${name} is ${state}${reason && state !== "off" ? `: ${reason}` : "."}`) };
    },
  });

export const enable = turn("enable", "turn a module on");
export const disable = turn("disable", "turn a module off, and keep everything");

export const remove = command({
  name: "module remove",
  summary: "remove a module with its credentials, asks and waiting holds",
  params: { name, data: toggle("delete its data too") },
  example: "vyre module remove bakery --data",
  shape: "{module, dataKept, dependents}",
  async run(input, session) {
    const json = await session.request("module.remove", input, "Removing");
    const { module, dataKept, dependents } = json;
    return {
      json,
      text: [
        `Removed ${module}.`,
        dataKept && visible(`Its data stays in ${dataKept}. To delete that too: vyre module remove ${module} --data`),
        dependents.length > 0 && `These required it, and no longer run: ${dependents.join(", ")}`,
      ],
    };
  },
});
