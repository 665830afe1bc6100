import { isRecord } from "@vyre/contract";
import { checkHeaders, checkUrl, hostMatches, isWrite, send } from "@vyre/egress";
import { finding } from "@vyre/manifest";
import { defineDoor, refusal } from "./door.js";

export const fetch = defineDoor({
  args: { type: "object", properties: { url: {}, init: {} } },
  admit({ core, source: { manifest } }, { url, init }) {
    const { method = "GET", body, headers } = isRecord(init) ? init : {};
    if (typeof method !== "string" || isWrite(method) || (body !== undefined && body !== null)) {
      throw refusal(finding("fetch-method", {}), "method_not_allowed");
    }
    const checkedHeaders = checkHeaders(headers);
    const target = checkUrl(url);

    // Also asked at each redirect.
    function allow(hop: URL): true {
      if (manifest.needs?.network?.some((pattern) => hostMatches(pattern, hop))) return true;
      throw refusal(finding("undeclared-host", { host: hop.host }));
    }
    allow(target);

    const request = { method: method.toUpperCase(), url: target.href, headers: checkedHeaders };
    return async () =>
      core.vault.scrub(await send((hop) => core.edges.transport(hop, { module: manifest.name }), request, { allow }));
  },
});
