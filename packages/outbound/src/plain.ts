import { isRecord, LIMITS, VyreError } from "@vyre/contract";
import { bodyOf, changed, checkHeaders, checkUrl, ownHeaders } from "@vyre/egress";
import type { Stage } from "./pipeline.js";

/** Web frameworks let these parameters turn a request into a DELETE. */
const OVERRIDE = /^([_.]method|\$httpmethod|x-http-method-override)$/i;

function fieldNames(body: Buffer, type: string): string[] {
  if (/urlencoded/i.test(type)) return [...new URLSearchParams(body.toString()).keys()];
  if (/multipart/i.test(type)) {
    const fields = body
      .toString("latin1")
      .matchAll(/^content-disposition:[^\r\n]{0,200}?\bname="?([^";\r\n]{0,40})/gim);
    return Array.from(fields, ([, name = ""]) => name);
  }
  try {
    const value: unknown = /json/i.test(type) && JSON.parse(body.toString());
    return isRecord(value) ? Object.keys(value) : [];
  } catch {
    return [];
  }
}

/** Refuses a request that is not what its method and URL say, since every later stage goes by those. */
export const plain: Stage = async (request, next) => {
  const url = checkUrl(request.url);
  // An SDK sets these as any client would. The key's stage decides what they may carry.
  const others = ownHeaders(request.headers);
  for (const name of ["authorization", "cookie", "range", "if-range"]) delete others[name];
  checkHeaders(others);
  const body = request.body && (await bodyOf(request));
  if (body && body.length > LIMITS.httpBytes) {
    throw new VyreError("limit", `the body is over the limit of ${LIMITS.httpBytes / 2 ** 20} MB. Send less at a time`);
  }
  const names = [...url.searchParams.keys(), ...(body ? fieldNames(body, others["content-type"] ?? "") : [])];
  const override = names.find((name) => OVERRIDE.test(name.trim()));
  if (override) {
    throw new VyreError("bad_input", `the parameter "${override.trim()}" overrides the method. Set method instead`);
  }
  return next(url.href === request.url ? request : changed(request, { url }));
};
