import { draftTools, type Path, pathText, type Rule } from "./rule.js";

/** Commands and slots point at things that the manifest declares. */
export const references: Rule = (manifest, report) => {
  const tools = new Map(draftTools(manifest).flatMap((tool) => [[tool.name, tool] as const]));
  const verbs = new Set(manifest.does?.commands?.map(({ verb }) => verb));
  const pointsAt = (path: Path, tool: string | undefined) => {
    if (tool !== undefined && !tools.has(tool)) report(path, "unknown-tool", { where: pathText(path), tool });
  };

  manifest.does?.commands?.forEach(({ tool }, index) => {
    pointsAt(["does", "commands", index, "tool"], tool);
  });
  manifest.shows?.deck?.forEach((slot, index) => {
    const at = ["shows", "deck", index];
    const [kind, target] = slot.split(":");
    if (!target) return;
    if (kind === "now" || kind === "renderer") pointsAt(at, target);
    if (kind === "slash" && !verbs.has(target)) report(at, "unknown-command", { where: pathText(at), verb: target });
    const tool = tools.get(target);
    if (kind === "now" && (tool?.outward || tool?.reach === "asked")) report(at, "now-not-plain", { tool: target });
  });
  manifest.needs?.credentials?.forEach(({ id = "", oauth, hosts, auth = "bearer" }, index) => {
    if (oauth && (!hosts?.length || auth !== "bearer")) report(["needs", "credentials", index], "oauth-hosts", { id });
  });
  const capsule = manifest.shows?.capsule ?? [];
  for (const [key, entry] of Object.entries(capsule)) {
    if (typeof entry === "string") pointsAt(["shows", "capsule", Number(key)], entry);
    else pointsAt(["shows", "capsule", key], key);
  }
};
