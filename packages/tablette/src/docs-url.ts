const DEFAULT_BASE = "https://docs.tablette.bimr.net";

/**
 * The address of a module's documentation, or `undefined` when it would not be http(s), so it is safe in an `href`.
 *
 * @example
 * docsUrl("tasks/feature/weather.md#units", "https://docs.example"); // https://docs.example/modules/weather#units
 */
export function docsUrl(docs: string, base: string = DEFAULT_BASE): string | undefined {
  const path = /^https?:\/\//i.test(docs)
    ? docs
    : docs.replace(/^tasks\/feature\//, "/modules/").replace(/^([^#]*)\.md(?=#|$)/, "$1");
  try {
    const url = new URL(path, base);
    return url.protocol === "https:" || url.protocol === "http:" ? url.href : undefined;
  } catch {
    return undefined;
  }
}
