import { isUtf8 } from "node:buffer";
import { boundedJson, parseJson, type VaultResponse } from "@vyre/contract";
import { decodeBuffer } from "encoding-sniffer";
import { recordOf } from "./body.js";

const TEXTUAL = /^text\/|json|[/+](xml|yaml|x-yaml|javascript|graphql|x-www-form-urlencoded)\s*(;|$)|charset=/i;
/** Some servers put a charset on everything. */
const BINARY = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip|octet-stream|vnd\.openxml))/i;

/** Bytes as text, by their byte order mark, the header's charset, or what a page says of itself. */
export function textOf(bytes: Buffer, type = ""): string {
  // Inside JSON or plain text, a `<meta charset>` is only data.
  const label = /charset="?([\w-]+)/i.exec(type)?.[1] ?? (/html|xml|^$/i.test(type) ? undefined : "utf-8");
  return decodeBuffer(bytes, { transportLayerEncodingLabel: label, defaultEncoding: "utf-8" });
}

function bodyFrom(bytes: Buffer, type = ""): unknown {
  if (bytes.length > 0 && (type ? BINARY.test(type) || !TEXTUAL.test(type) : !isUtf8(bytes)))
    return new Uint8Array(bytes);
  const isLabelled = /json/i.test(type);
  // Many servers send JSON under another type.
  const looksLikeJson = /^\s*[[{]/.test(bytes.toString("latin1", 0, 1024));
  const text = textOf(bytes, looksLikeJson && !/charset=/i.test(type) ? "application/json" : type);
  if (!isLabelled && !/^\s*[[{]/.test(text)) return text;
  try {
    const value = parseJson(text);
    boundedJson(value, "the answer", Number.POSITIVE_INFINITY);
    return value;
  } catch {
    return text;
  }
}

/** What `ctx.vault.request` answers: the body is parsed JSON, text or bytes, by its content type. */
export function toVaultResponse(status: number, given: Iterable<[string, string]>, bytes: Buffer): VaultResponse {
  const headers = recordOf(given);
  return { status, headers, body: bodyFrom(bytes, headers["content-type"]) };
}
