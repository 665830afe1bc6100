import { dirname, resolve } from "node:path";
import { docsUrl } from "../docs-url.js";
import { endpointHost } from "../endpoint.js";
import type { StudioModule } from "../types.js";
import { type PackageFinding, problemAt } from "./finding.js";
import { isInside, type Source } from "./sources.js";

/** A descriptor without its code. */
export type DescriptorData = Omit<StudioModule, "createTools" | "Surface">;

const HOST_FOLDER = /(?:^|\/)(?:agent|forge|app|map)(?:\/|$)/;
const HOST_ALIAS = /^(?:(?:\/|@tablette\/[^/]+\/|tablette\/)?src|[@~](?:\/src)?)\/(?:agent|forge|app|map)(?:\/|$)/;
const URLS = /https?:\/\/(?:<\w+>|[^\s"'`<>\\),;])+/gi;
/** XML namespaces look like URLs and are never fetched. */
const NAMESPACE = /^http:\/\/www\.w3\.org\//;

/** Imports from the host's `src/agent`, `src/forge`, `src/app` or `src/map`. A package's own `src/map` is fine. */
export function* hostImports(root: string, sources: Source[]): Generator<PackageFinding> {
  for (const { path, file, strings } of sources) {
    for (const { text, imported, line, column } of strings) {
      if (!imported) continue;
      const leaves = /^[./]/.test(text) && !isInside(root, resolve(dirname(path), text));
      if (!(HOST_ALIAS.test(text) || (leaves && HOST_FOLDER.test(text)))) continue;
      const message = `imports ${text}, which is the host's own source`;
      yield problemAt({ file, line, column }, "host-import", message, "Use the context that createTools receives");
    }
  }
}

/** The first URL on each host that no data source names. Links to docs, licences and credits are not requests. */
export function* undeclaredUrls(sources: Source[], descriptor: DescriptorData): Generator<PackageFinding> {
  const { docs, attribution, dataSources } = descriptor;
  const prose = [docs, docsUrl(docs), ...attribution];
  for (const source of dataSources) prose.push(source.licenseUrl, source.license, source.attribution);
  const links = new Set(prose.join(" ").match(URLS));
  const known = dataSources.flatMap(({ endpoint }) => endpointHost(endpoint) ?? []);
  const isKnown = (host: string) =>
    known.some((pattern) => pattern === host || (pattern.startsWith("*.") && host.endsWith(pattern.slice(1))));

  for (const { file, strings } of sources) {
    for (const { text, line, column } of strings) {
      for (const url of text.match(URLS) ?? []) {
        const host = endpointHost(url.replace(/\.+$/, ""));
        if (!host || isKnown(host) || links.has(url) || NAMESPACE.test(url)) continue;
        known.push(host);
        const message = `the code holds a URL on ${host}, which no data source declares`;
        const fix = "Add it to dataSources if the module reads it";
        yield { ...problemAt({ file, line, column }, "undeclared-url", message, fix), severity: "warning" };
      }
    }
  }
}
