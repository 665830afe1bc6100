import { type SettingEntry, VyreError } from "@vyre/contract";
import type { Installer } from "@vyre/installer";
import { parseSettingValue, type Services, type SettingRow } from "@vyre/services";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { createNtfy } from "../ntfy.js";
import { ANY, NAME, shape, TEXT } from "./fields.js";
import { everyEntry, manifestOf, notFound } from "./lookup.js";
import { operation, reading } from "./operation.js";

const SCOPE = { project: NAME, level: Type.Enum(["account", "project", "device", "session"]) };
const owner = ({ key }: { key: string }) => ({ module: key.split(".")[0] });

function entryNamed(modules: Installer, key: string): SettingEntry {
  const entry = everyEntry(modules).find((each) => each.key === key);
  if (!entry) throw notFound("setting", key);
  return entry;
}

function shown(services: Services, modules: Installer, key: string, project: string | undefined) {
  const [setting] = services.settings.list([entryNamed(modules, key)], { project }) as [SettingRow];
  return { key, value: setting.value, setting };
}

/** Vyre's own settings, and the modules'. */
export const settingOperations = ({
  services,
  modules,
  transport,
}: Pick<Core, "services" | "modules" | "transport">) => ({
  /** Vyre's own settings and every module's, or one module's. A secret's value is masked. */
  "settings.list": reading(shape({}, { module: NAME, project: NAME }), ({ module, project }) => {
    const entries = module ? (manifestOf(modules, module).settings ?? []) : everyEntry(modules);
    return { settings: services.settings.list(entries, { project }) };
  }),
  "settings.get": reading(shape({ key: NAME }, { project: NAME }), ({ key, project }) =>
    shown(services, modules, key, project),
  ),
  /** Takes a `value`, or the `text` that the person typed, which is read by the setting's type. */
  "settings.set": operation({
    input: shape({ key: NAME }, { value: ANY, text: TEXT, ...SCOPE }),
    run({ key, value: given, text, ...scope }) {
      if ((given === undefined) === (text === undefined)) throw new VyreError("bad_input", "give either value or text");
      const entry = entryNamed(modules, key);
      const value = text === undefined ? given : parseSettingValue(entry, text);
      // A topic that could never be reached is refused now, and not at the first notice.
      if (key === "push.ntfy" && value) createNtfy({ topicUrl: String(value), transport });
      services.settings.set(entry, value, scope);
      return shown(services, modules, key, scope.project);
    },
    subject: owner,
  }),
  "settings.reset": operation({
    input: shape({ key: NAME }, SCOPE),
    run({ key, ...scope }) {
      services.settings.reset(entryNamed(modules, key), scope);
      return shown(services, modules, key, scope.project);
    },
    subject: owner,
  }),
});
