import type { Role, SettingEntry } from "@vyre/contract";
import { isWebUrl } from "../base/input.js";
import { parseQuietHours } from "../push/quiet-hours.js";

/** The keys of Vyre's own settings. */
export type OwnSettingKey = "push.budget" | "push.quiet" | "push.ntfy" | "push.desktop" | "modules.roles";

const ROLES: readonly Role[] = ["box", "local", "mac", "windows"];

/** The entries of Vyre's own settings, by key. They are stored like any module's. */
export function ownSettings(platform: string = process.platform): Record<OwnSettingKey, SettingEntry> {
  return {
    "push.budget": {
      key: "push.budget",
      label: "Notices a day",
      help: "Over all modules. The rest are listed at once and sent on a later day.",
      type: "int",
      default: 3,
      min: 0,
      max: 1000,
    },
    "push.quiet": {
      key: "push.quiet",
      label: "Quiet hours",
      help: "Local time, such as 22:00-07:00, or off. Notices wait until they end.",
      type: "string",
      default: "22:00-07:00",
    },
    "push.ntfy": {
      key: "push.ntfy",
      label: "ntfy topic",
      help: "The URL of an ntfy topic that also receives notices, and word of each hold. Anyone who knows it can read them.",
      type: "string",
      default: "",
      secret: true,
      security: true,
    },
    "push.desktop": {
      key: "push.desktop",
      label: "Desktop notifications",
      help: "For a new hold, and for an act that failed or may have.",
      type: "bool",
      default: true,
    },
    "modules.roles": {
      key: "modules.roles",
      label: "Roles of this machine",
      help: "A module loads when one of its roles is listed here.",
      type: "list",
      default: platform === "darwin" ? ["box", "local", "mac"] : ["box", "local"],
      choices: [...ROLES],
      security: true,
    },
  };
}

/** What an entry cannot say about Vyre's own settings. The value already has the entry's type. */
export function ownSettingProblem(key: string, value: unknown): string | undefined {
  if (key === "push.quiet" && !parseQuietHours(String(value))) {
    return "push.quiet must be a range of local time such as 22:00-07:00, or off";
  }
  if (key === "push.ntfy" && value !== "" && !isWebUrl(String(value))) {
    return "push.ntfy must be a topic's URL such as https://ntfy.example/juniper, or empty";
  }
  if (key === "modules.roles" && Array.isArray(value) && !value.every((role) => ROLES.includes(role))) {
    return `modules.roles may only list ${ROLES.join(", ")}`;
  }
  return undefined;
}
