import { readlinkSync } from "node:fs";

const LOCALE = /^(LANG|LC_(ALL|COLLATE|CTYPE|MESSAGES|MONETARY|NUMERIC|TIME))$/;

/** The child cannot see /etc/localtime. Reading the link is far quicker than starting `Intl`. */
function systemTimeZone(): string {
  try {
    const zone = /zoneinfo\/(.+)$/.exec(readlinkSync("/etc/localtime"))?.[1];
    if (zone) return zone;
  } catch {
    // Not a link on this machine.
  }
  return new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

/** The time zone and the locale, and nothing else. */
export function childEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const locale = Object.entries(env).filter(([name]) => LOCALE.test(name));
  return { ...Object.fromEntries(locale), TZ: env.TZ && !/^:?\//.test(env.TZ) ? env.TZ : systemTimeZone() };
}
