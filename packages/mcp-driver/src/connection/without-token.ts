import { isRecord } from "@vyre/contract";

/** Parses a reply with the token taken out of every key and string, since a server may echo what it was given. */
export function parseWithoutToken(json: string, token: string | undefined): unknown {
  if (!token) return JSON.parse(json);
  const base64 = Buffer.from(token).toString("base64").replace(/=+$/, "");
  const forms = [token, encodeURIComponent(token), JSON.stringify(token).slice(1, -1), base64];
  const clean = (text: string) => forms.reduce((rest, form) => rest.replaceAll(form, "[redacted]"), text);
  return JSON.parse(json, (_key, value: unknown) => {
    if (typeof value === "string") return clean(value);
    return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), item])) : value;
  });
}
