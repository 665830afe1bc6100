import { VyreError, visible } from "@vyre/contract";
import type { Transport } from "@vyre/egress";

/** Where notices go. On a public server the topic's name is its only password, so no error repeats it. */
export interface NtfyOptions {
  /** Such as `https://ntfy.example/alex-notices`. */
  topicUrl: string;
  transport: Transport;
  /** An access token, for a protected topic. */
  token?: string;
}

/** Sends one notice, once. */
export type DeliverNotice = (notice: { title: string; body?: string | null; url?: string | null }) => Promise<void>;

/** Together, and escaped, these stay within the 8 KB of JSON that ntfy reads. */
const MAX_BYTES = { title: 250, message: 3_000, click: 700 };

function shortened(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - 3));
  return `${text.slice(0, read)}...`;
}

/** A tap may open a web page, but never another app. */
function linkOf(url: string): string | undefined {
  const link = URL.canParse(url) ? new URL(url) : undefined;
  return link && /^https?:$/.test(link.protocol) && link.href.length <= MAX_BYTES.click ? link.href : undefined;
}

function refusal(host: string, status: number): VyreError {
  if (status === 401 || status === 403) {
    return new VyreError("denied", `${host} does not let Vyre publish to the topic. Check the topic and its token`);
  }
  if (status === 429) return new VyreError("rate_limited", `${host} is limiting notices. Try again later`);
  return new VyreError("failed", `${host} answered ${status} to a notice. Check that the topic URL is an ntfy topic`);
}

/**
 * Delivers notices to an ntfy topic. They go as JSON, so a module's words can never become a header, an action or
 * an attachment.
 *
 * @throws `bad_input` when the URL is not that of a topic.
 */
export function createNtfy({ topicUrl, transport, token }: NtfyOptions): DeliverNotice {
  const url = URL.canParse(topicUrl) ? new URL(topicUrl) : undefined;
  const [, path, topic] = /^(.*\/)([\w-]{1,64})\/?$/.exec(url?.pathname ?? "") ?? [];
  if (url?.protocol !== "https:" || !topic || url.username || url.password) {
    throw new VyreError("bad_input", "that is not an ntfy topic. Give an https URL such as https://ntfy.example/alex");
  }
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  // ntfy also takes its token as `?auth=`. Any other parameter could change how the text is read.
  const auth = url.searchParams.get("auth");
  const server = url.origin + path + (auth ? `?auth=${encodeURIComponent(auth)}` : "");

  return async (notice) => {
    const title = shortened(visible(notice.title), MAX_BYTES.title);
    const lines = (notice.body ?? "").split(/\r?\n/).map(visible);
    // ntfy shows the word "triggered" in place of an empty message.
    const message = shortened(lines.join("\n").trim() || title, MAX_BYTES.message);
    const body = JSON.stringify({ topic, title, message, click: linkOf(notice.url ?? "") });
    const { status, body: answer } = await transport(new Request(server, { method: "POST", headers, body }));
    await answer?.cancel();
    if (status < 200 || status >= 300) throw refusal(url.host, status);
  };
}
