import { isMedia, isRecord, type Media } from "@vyre/contract";
import { useEffect, useState } from "preact/hooks";
import { Text } from "./text.js";

/** Kinds that cannot hold a script. SVG and HTML can, so they are files to save. */
const IMAGE = /^image\/(?:png|jpeg|gif|webp)$/;
const AUDIO = /^audio\/[\w.+-]+$/;

/** What `ctx.media` made, or an MCP server's image or audio. */
export function mediaIn(value: unknown): Media | undefined {
  const isBlock = isRecord(value) && (value.type === "image" || value.type === "audio");
  const media = isBlock ? { $media: value.mimeType, base64: value.data } : value;
  return isMedia(media) ? media : undefined;
}

/** An image, a sound or a file that a tool answered. */
export function MediaValue({ media: { $media: type, base64 } }: { media: Media }) {
  const [url, setUrl] = useState<string>();
  const [isImage, isAudio] = [IMAGE.test(type), AUDIO.test(type)];
  useEffect(() => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    // A blob has the Deck's origin, so a browser must never be able to open one as a page.
    const made = URL.createObjectURL(
      new Blob([bytes], { type: isImage || isAudio ? type : "application/octet-stream" }),
    );
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [type, base64]);
  if (!url) return null;
  return (
    <div class="media">
      {isImage && <img src={url} alt="What the tool answered" />}
      {/* biome-ignore lint/a11y/useMediaCaption: a tool gives no captions */}
      {isAudio && <audio src={url} controls />}
      <a href={url} download={`result.${/\/([a-z0-9]+)/.exec(type)?.[1] ?? "bin"}`}>
        Save <Text>{type}</Text>, {Math.ceil((base64.length * 0.75) / 1000)} kB
      </a>
    </div>
  );
}
