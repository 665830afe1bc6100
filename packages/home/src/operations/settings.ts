import { type SettingEntry, VyreError } from "@vyre/contract";
import { ownSettings, parseSettingValue, type SettingRow } from "@vyre/services";
import { createNtfy } from "../ntfy.js";
import type { Parts } from "../parts.js";
import { ANY, NAME, oneOf, shape, TEXT } from "./fields.js";
import { manifestOf, notFound } from "./lookup.js";
import { operation } from "./operation.js";

const SCOPE = { project: NAME, level: oneOf("account", "project", "device", "session") };
const owner = ({ key }: { key: string }) => ({ module: key.split(".")[0] });

const everyEntry = ({ modules }: Parts): SettingEntry[] => [
  ...Object.values(ownSettings()),
  ...modules.all().flatMap(({ manifest }) => manifest.settings ?? []),
];

function entryNamed(parts: Parts, key: string): SettingEntry {
  const entry = everyEntry(parts).find((each) => each.key === key);
  if (!entry) throw notFound("setting", key, "settings list");
  return entry;
}

function shown(parts: Parts, key: string, project: string | undefined) {
  const [setting] = parts.services.settings.list([entryNamed(parts, key)], { project }) as [SettingRow];
  return { key, value: setting.value, setting };
}

export const settings = {
  /** Vyre's own settings and every module's, or one module's. A secret's value is masked. */
  "settings.list": operation({
    input: shape({}, { module: NAME, project: NAME }),
    presence: "reads",
    run(parts, { module, project }) {
      const entries = module ? (manifestOf(parts, module).settings ?? []) : everyEntry(parts);
      return { settings: parts.services.settings.list(entries, { project }) };
    },
  }),
  "settings.get": operation({
    input: shape({ key: NAME }, { project: NAME }),
    presence: "reads",
    run: (parts, { key, project }) => shown(parts, key, project),
  }),
  /** Takes a `value`, or the `text` that the person typed, which is read by the setting's type. */
  "settings.set": operation({
    input: shape({ key: NAME }, { value: ANY, text: TEXT, ...SCOPE }),
    run(parts, { key, value: given, text, ...scope }) {
      if ((given === undefined) === (text === undefined)) throw new VyreError("bad_input", "give either value or text");
      const entry = entryNamed(parts, key);
      const value = text === undefined ? given : parseSettingValue(entry, text);
      // A topic that could never be reached is refused now, and not at the first notice.
      if (key === "push.ntfy" && value) createNtfy({ topicUrl: String(value), transport: parts.transport });
      parts.services.settings.set(entry, value, scope);
      return shown(parts, key, scope.project);
    },
    subject: owner,
  }),
  "settings.reset": operation({
    input: shape({ key: NAME }, SCOPE),
    run(parts, { key, ...scope }) {
      parts.services.settings.reset(entryNamed(parts, key), scope);
      return shown(parts, key, scope.project);
    },
    subject: owner,
  }),
};
