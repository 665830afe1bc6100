import type { IconName } from "../ui/icon.js";

/** The main pages, in the order of the navigation. */
export const PAGES: { path: string; label: string; icon: IconName }[] = [
  { path: "waiting", label: "Waiting", icon: "waiting" },
  { path: "now", label: "Now", icon: "now" },
  { path: "modules", label: "Modules", icon: "modules" },
  { path: "activity", label: "Activity", icon: "activity" },
  { path: "settings", label: "Settings", icon: "settings" },
];

/** A slot's name is a file's, such as `open-issues`. */
export const titleOf = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
