import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import type { ContentBlock } from "@modelcontextprotocol/server";
import { isMedia, isRecord, type Media } from "@vyre/contract";

/** Model APIs refuse a whole request over an image of any other type, so those go as files. */
const IMAGE = /^image\/(png|jpeg|gif|webp)$/;
const TEXT = /^text\/|[/+](json|xml)$/;

function blockOf({ $media: mimeType, base64 }: Media, bytes: Buffer): ContentBlock {
  if (IMAGE.test(mimeType)) return { type: "image", mimeType, data: base64 };
  if (mimeType.startsWith("audio/")) return { type: "audio", mimeType, data: base64 };
  const uri = `vyre://media/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}`;
  const body = TEXT.test(mimeType) && isUtf8(bytes) ? { text: bytes.toString() } : { blob: base64 };
  return { type: "resource", resource: { uri, mimeType, ...body } };
}

/** Moves each of a result's media into `blocks`, and leaves a note of which one it is, counted from 1. */
export function takeMedia(value: unknown, blocks: ContentBlock[]): unknown {
  if (Array.isArray(value)) return value.map((item) => takeMedia(item, blocks));
  if (!isRecord(value)) return value;
  if (!isMedia(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, takeMedia(child, blocks)]));
  const bytes = Buffer.from(value.base64, "base64");
  return { attachment: blocks.push(blockOf(value, bytes)), type: value.$media, bytes: bytes.length };
}
