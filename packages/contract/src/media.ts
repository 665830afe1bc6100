import { isRecord } from "./json.js";
import type { Media } from "./tools.js";

const MEDIA_TYPE = /^[a-z]{1,20}\/[\w.+-]{1,100}$/;

/** Whether a part of a result is what `ctx.media` made. */
export function isMedia(value: unknown): value is Media {
  if (!isRecord(value) || typeof value.$media !== "string" || typeof value.base64 !== "string") return false;
  const { $media, base64 } = value;
  return MEDIA_TYPE.test($media) && base64.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(base64.replace(/==?$/, ""));
}
