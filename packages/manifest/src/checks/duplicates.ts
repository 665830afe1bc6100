import { draftTools, type Rule } from "./rule.js";

/** Two entries under one name could say different things, and only one of them would hold. */
export const duplicates: Rule = (manifest, report) => {
  const { does, settings, needs, teaches } = manifest;
  const lists = {
    "does.tools": draftTools(manifest).map(({ name }) => name),
    "does.commands": does?.commands?.map(({ verb }) => verb),
    "does.watchers": does?.watchers,
    settings: settings?.map(({ key }) => key),
    "needs.credentials": needs?.credentials?.map(({ id }) => id),
    "needs.connections": needs?.connections?.map(({ provider }) => provider),
    "teaches.tips": teaches?.tips?.map(({ id }) => id),
  };
  for (const [where, names = []] of Object.entries(lists)) {
    const seen = new Set<string>();
    for (const [index, name] of names.entries()) {
      if (name === undefined) continue;
      if (seen.has(name)) report([...where.split("."), index], "duplicate-entry", { where, name });
      seen.add(name);
    }
  }
};
