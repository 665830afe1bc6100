import { isRecord } from "@vyre/contract";

const HIDDEN = "(hidden)";

/** By name, and in every operation, so that a new one that takes a `token` hides it without being listed here. */
const SECRET_KEY = /secret|token$|passphrase|password|^current$|^key$/i;

/** An operation's input with its secrets replaced. `isSecretSetting` says whether a setting's value is one. */
export function withoutSecrets(
  operation: string,
  input: Record<string, unknown>,
  isSecretSetting: (key: unknown) => boolean,
): Record<string, unknown> {
  function shown(name: string, value: unknown): unknown {
    if (operation.startsWith("settings.")) {
      return (name === "value" || name === "text") && isSecretSetting(input.key) ? HIDDEN : value;
    }
    if (SECRET_KEY.test(name)) return HIDDEN;
    if (name === "env" && isRecord(value)) return Object.fromEntries(Object.keys(value).map((key) => [key, HIDDEN]));
    return /url$|^source$/i.test(name) && typeof value === "string" ? withoutUrlSecrets(value) : value;
  }
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, shown(name, value)]));
}

/** Parsed, not matched: the host that is shown must be the one that would be dialled. */
function withoutUrlSecrets(text: string): string {
  if (!URL.canParse(text)) return text;
  const url = new URL(text);
  if (url.username || url.password) Object.assign(url, { username: HIDDEN, password: "" });
  if (url.search) url.search = HIDDEN;
  return url.href;
}
