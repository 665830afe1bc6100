import { type SettingEntry, VyreError } from "@vyre/contract";
import { defineDoor, TEXT, undeclared, type Visit } from "./door.js";

const args = { type: "object", required: ["key"], properties: { key: TEXT, project: TEXT, value: {} } } as const;

function declared({ source }: Visit, member: string, key: string): SettingEntry {
  const entry = source.manifest.settings?.find((setting) => setting.key === key);
  if (!entry) throw undeclared(member, key, "settings");
  return entry;
}

export const get = defineDoor({
  args,
  admit(visit, { key, project }) {
    const entry = declared(visit, "settings.get", key);
    return () => visit.core.services.settings.get(entry, { project });
  },
});

export const set = defineDoor({
  writes: true,
  args,
  admit(visit, { key, project, value }) {
    const entry = declared(visit, "settings.set", key);
    if (entry.confirm || entry.security) {
      throw new VyreError(
        "denied",
        `only the person changes ${key}. They do it with: vyre settings set ${key} <value>`,
      );
    }
    return () => visit.core.services.settings.set(entry, value, { project });
  },
});

export const on = defineDoor({
  sync: true,
  args,
  admit(visit, { key }) {
    declared(visit, "settings.on", key);
    return () => undefined;
  },
});
