/** The module contract that this Vyre speaks. */
export const CONTRACT_VERSION = "1.1";

/** The additions inside contract 1 for which `ctx.api.has` is true. */
export const FEATURES = [
  "log.levels",
  "settings",
  "vault.request",
  "connections",
  "fetch",
  "gate.request",
  "memory.write",
  "ask",
  "spend",
  "push",
  "undo",
  "modules.status",
  "sends",
  "http.fetch",
  "vault.placeholder",
  "dependencies",
  "credentials.hosts",
  "credentials.oauth",
  "media",
  "meta.progress",
  "meta.signal",
  "schedules",
  "verify",
] as const;

/** A name that `ctx.api.has` knows. */
export type Feature = (typeof FEATURES)[number];

/** Reads `"1"` or `"1.2"`. Anything else is `undefined`. */
export function parseContractVersion(text: string): { major: number; minor: number } | undefined {
  const match = /^([1-9]\d{0,3})(?:\.(0|[1-9]\d{0,3}))?$/.exec(text);
  return match ? { major: Number(match[1]), minor: Number(match[2] ?? 0) } : undefined;
}

/**
 * Whether a module written for contract `wanted` runs on a Vyre that speaks `spoken`.
 * Inside a major version the contract only grows, so every older minor version is supported.
 */
export function supportsContract(wanted: string, spoken: string = CONTRACT_VERSION): boolean {
  const [need, have] = [parseContractVersion(wanted), parseContractVersion(spoken)];
  return need !== undefined && have !== undefined && need.major === have.major && need.minor <= have.minor;
}
