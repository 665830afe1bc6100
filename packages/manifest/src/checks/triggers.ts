import { Cron } from "croner";
import { draftTools, pathText, type Rule } from "./rule.js";

function isTimezone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone })) && !/^[+-]/.test(timeZone);
  } catch {
    return false;
  }
}

function cronProblem(cron: string): string | undefined {
  if (cron.trim().split(/\s+/).length !== 5)
    return `"${cron}" must be five fields: minute, hour, day, month and weekday`;
  try {
    return new Cron(cron, { mode: "5-part" }).nextRun() ? undefined : `"${cron}" names no time that ever comes`;
  } catch (error) {
    return (error as Error).message.replace(/^Cron\w+: /, "");
  }
}

/** A schedule comes due and may call its tool, and a signed webhook has a secret to check with. */
export const triggers: Rule = (manifest, report) => {
  const tools = draftTools(manifest);
  manifest.does?.schedules?.forEach(({ tool, cron, timezone }, index) => {
    const at = (key: string) => ["does", "schedules", index, key];
    const refuse = (key: string, reason: string) =>
      report(at(key), "bad-schedule", { where: pathText(at(key)), reason });
    const entry = tools.find((declared) => declared?.name === tool);
    if (tool !== undefined && !entry) report(at("tool"), "unknown-tool", { where: pathText(at("tool")), tool });
    if (entry?.reach && entry.reach !== "anyone")
      refuse("tool", `${tool} has reach "${entry.reach}", and a schedule calls as a module does`);
    const problem = cron !== undefined && cronProblem(cron);
    if (problem) refuse("cron", problem);
    if (timezone && !isTimezone(timezone)) refuse("timezone", `"${timezone}" is not a time zone such as Europe/Berlin`);
  });

  tools.forEach(({ name: tool = "the tool", reach, verify }, index) => {
    const at = ["does", "tools", index, "verify"];
    if (verify && reach !== "hook") report(at, "bad-verify", { tool, reason: 'its reach is not "hook"' });
    const { credential } = verify ?? {};
    if (credential && !manifest.needs?.credentials?.some(({ id }) => id === credential))
      report([...at, "credential"], "bad-verify", { tool, reason: `needs.credentials has no ${credential}` });
  });
};
