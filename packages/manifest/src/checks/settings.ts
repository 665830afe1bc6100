import { settingProblem } from "../setting-value.js";
import type { Rule } from "./rule.js";

/** A setting is the module's own, and some value can satisfy it. */
export const settings: Rule = ({ name: module, settings }, report) => {
  settings?.forEach((entry, index) => {
    const { key, type, min = -Infinity, max = Infinity } = entry;
    if (key === undefined) return;
    const at = (name: string) => ["settings", index, name];
    const refuse = (name: string, reason: string) => report(at(name), "bad-setting", { key, reason });

    if (module && !key.startsWith(`${module}.`)) report(at("key"), "setting-prefix", { key, module });
    if (entry.secret) report(at("secret"), "secret-setting", { key });
    if (min > max) refuse("min", `min ${min} is above max ${max}`);
    else if (type === "enum" && !(entry.enum ?? entry.choices)?.length)
      refuse("type", "an enum needs its values under enum");
    else if (type !== undefined && entry.default !== undefined && entry.default !== null) {
      const problem = settingProblem({ ...entry, key: "its default", type }, entry.default);
      if (problem) refuse("default", problem);
    }
  });
};
