import { types } from "node:util";
import { isMedia, type Media, VyreError } from "@vyre/contract";

/** `ctx.media`. It takes a `content-type` header as it comes, parameters and all. */
export function media(bytes: Uint8Array | ArrayBuffer | string, type: string): Media {
  if (typeof bytes !== "string" && !types.isUint8Array(bytes) && !types.isArrayBuffer(bytes))
    throw new VyreError("bad_input", "ctx.media takes bytes or text. Of a Response, pass await response.arrayBuffer()");
  const $media = String(type).replace(/;.*/s, "").trim().toLowerCase();
  if (!isMedia({ $media, base64: "" })) throw new VyreError("bad_input", 'ctx.media needs a type, such as "image/png"');
  return { $media, base64: Buffer.from(bytes as Uint8Array).toString("base64") };
}
