const PLACEHOLDER = /\$?\{[^}]*\}|<[^>]*>/g;
/** Stands for a placeholder while the URL parser reads the rest. */
const ANY = "x0any0x";

/**
 * The host of an http(s) endpoint, with its port if it has one. A placeholder makes it a pattern: `*.domain`.
 * It is `undefined` when the endpoint is no such URL, or when its placeholders leave no domain.
 *
 * @example
 * endpointHost("https://<lang>.wiki.example/{z}/{x}"); // *.wiki.example
 */
export function endpointHost(endpoint: string): string | undefined {
  const filled = endpoint.trim().replace(PLACEHOLDER, ANY);
  if (!/^https?:\/\//i.test(filled)) return undefined;
  let host: string;
  try {
    // In `https://api.example{path}` the placeholder follows a whole host name.
    host = new URL(filled.replace(new RegExp(`^([^/]*//[^/]*\\.[a-z]+?)(?:${ANY})+(?=[/?#]|$)`, "i"), "$1")).host;
  } catch {
    return undefined;
  }
  const labels = host.split(".");
  const last = labels.findLastIndex((label) => label.includes(ANY) || label.includes("*"));
  if (last === -1) return host;
  const domain = labels.slice(last + 1);
  return domain.length >= 2 ? `*.${domain.join(".")}` : undefined;
}
