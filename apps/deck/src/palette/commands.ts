import { PAGES, titleOf } from "../shell/pages.js";
import { go } from "../shell/route.js";
import type { Catalogue } from "../slots/catalogue.js";
import { openRun } from "../slots/run-dialog.js";
import type { Command } from "./rank.js";

/** The modules' slash commands and views, then the pages, then every tool. */
export function commandsOf({ slots, commands, tools }: Catalogue): Command[] {
  const drawn = slots.flatMap(({ module, kind, name }): Command[] => {
    const shared = { source: module, suggested: true };
    if (kind === "view") return [{ ...shared, label: titleOf(name), run: () => go("view", module, name) }];
    const command = kind === "slash" && commands.find((each) => each.module === module && each.verb === name);
    const tool = command && tools.find((each) => each.name === command.tool);
    if (!tool) return [];
    return [{ ...shared, label: `/${name}`, hint: command.summary, run: () => openRun.set({ tool, drawnBy: module }) }];
  });
  return [
    ...drawn,
    ...PAGES.map(({ path, label }) => ({ label, source: "Page", suggested: true, run: () => go(path) })),
    ...tools.map((tool) => ({
      label: tool.name,
      hint: tool.summary,
      source: "Tool",
      run: () => openRun.set({ tool }),
    })),
  ];
}
