import { endpointHost, type ModuleDataSource } from "@vyre/tablette";
import type { LeftOut } from "./left-out.js";

const PUBLIC_NAME = /^(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)+(:\d+)?$/;

const isRead = (method: string): boolean => /^(GET|HEAD)$/i.test(method);

function whyUnreadable({ endpoint, auth, methods }: ModuleDataSource): string | undefined {
  if (auth.toLowerCase() !== "none") return `it needs a credential (${auth}), which takes ctx.vault.request under Vyre`;
  if (methods.length > 0 && !methods.some(isRead))
    return `it only takes ${methods.join(", ")}, and ctx.fetch only reads`;
  if (!PUBLIC_NAME.test(endpointHost(endpoint) ?? "")) return `${endpoint} names no fixed public host or domain`;
  if (!/^\s*https:/i.test(endpoint)) return `${endpoint} is not https`;
  return undefined;
}

export const isReadable = (source: ModuleDataSource): boolean => whyUnreadable(source) === undefined;

/** The hosts for `needs.network`, and the data sources, or their writes, that Vyre will refuse. */
export function convertSources(sources: readonly ModuleDataSource[]): { network: string[]; leftOut: LeftOut[] } {
  const hosts = sources.filter(isReadable).flatMap(({ endpoint }) => endpointHost(endpoint) ?? []);
  const leftOut = sources.flatMap((source) => {
    const what = `data source ${source.id}`;
    const why = whyUnreadable(source);
    if (why) return { what, why };
    const writes = source.methods.filter((method) => !isRead(method));
    return writes.length > 0 ? { what: `${writes.join(", ")} to ${what}`, why: "ctx.fetch only reads" } : [];
  });
  return { network: [...new Set(hosts)].sort(), leftOut };
}
