import { createHash, timingSafeEqual } from "node:crypto";
import { isRecord, VyreError, type WebhookScheme } from "@vyre/contract";

/** Gives the HMAC-SHA256 of a message, under a secret that is used as text or decoded from base64 after `whsec_`. */
export type Sign = (message: Uint8Array, key: "text" | "base64") => Uint8Array;

/** What a request's headers claim. */
interface Claim {
  /** While a vendor rotates its secret, it signs with each. */
  signatures: string[];
  /** What the vendor signed in front of the body. */
  prefix: string;
  /** When it was sent, in seconds, where the scheme says. */
  time?: string;
  /** The vendor's name for the delivery, where the headers sign one. */
  id?: string;
}

interface Scheme {
  claim(header: (name: string) => string): Claim;
  /** How signatures are written. */
  encoding: "hex" | "base64";
  key: "text" | "base64";
  /** The key of the body that names the delivery. A retry is signed anew, and keeps only this. */
  idKey?: string;
}

/** The values in a list that have this label. */
const labelled = (label: string, list: string[]): string[] =>
  list.map((part) => part.trim()).flatMap((part) => (part.startsWith(label) ? part.slice(label.length) : []));

const SCHEMES: Record<WebhookScheme, Scheme> = {
  // `X-GitHub-Delivery` is not signed, so a replay could change it. The body names the delivery.
  github: {
    claim: (header) => ({ signatures: labelled("sha256=", [header("x-hub-signature-256")]), prefix: "" }),
    encoding: "hex",
    key: "text",
  },
  stripe: {
    claim(header) {
      const parts = header("stripe-signature").split(",");
      const [time = ""] = labelled("t=", parts);
      return { signatures: labelled("v1=", parts), prefix: `${time}.`, time };
    },
    encoding: "hex",
    key: "text",
    idKey: "id",
  },
  slack: {
    claim(header) {
      const time = header("x-slack-request-timestamp");
      return { signatures: labelled("v0=", [header("x-slack-signature")]), prefix: `v0:${time}:`, time };
    },
    encoding: "hex",
    key: "text",
    idKey: "event_id",
  },
  "standard-webhooks": {
    claim(header) {
      // Vendors that send through Svix use its name for the same headers.
      const part = (name: string): string => header(`webhook-${name}`) || header(`svix-${name}`);
      const [id, time] = [part("id"), part("timestamp")];
      return { signatures: labelled("v1,", part("signature").split(" ")), prefix: `${id}.${time}.`, time, id };
    },
    encoding: "base64",
    key: "base64",
  },
};

const WINDOW_SECONDS = 5 * 60;

const digest = (data: string | Uint8Array): Buffer => createHash("sha256").update(data).digest();

/** Compares in a time that tells nothing of either text, not even its length. */
const isSame = (a: string, b: string): boolean => timingSafeEqual(digest(a), digest(b));

/**
 * Checks a request's signature over its raw bytes, and its age.
 *
 * @returns What names the delivery, given its parsed body. It comes only from what was signed.
 * @throws `denied`, or what `sign` throws.
 */
export function verify(
  name: WebhookScheme,
  { headers, bytes }: { headers: Headers; bytes: Uint8Array },
  sign: Sign,
  now: number,
): (body: unknown) => string {
  const { claim, encoding, key, idKey } = SCHEMES[name];
  const { signatures, prefix, time, id } = claim((header) => headers.get(header) ?? "");
  if (signatures.length === 0) throw new VyreError("denied", `it has no ${name} signature`);
  const signed = Buffer.concat([Buffer.from(prefix), bytes]);
  const expected = Buffer.from(sign(signed, key)).toString(encoding);
  if (!signatures.some((signature) => isSame(signature, expected)))
    throw new VyreError(
      "denied",
      "its signature does not match. Check that the vault holds the vendor's signing secret",
    );
  if (time !== undefined && !(Math.abs(now / 1000 - Number(time)) <= WINDOW_SECONDS))
    throw new VyreError("denied", "it was not signed within five minutes of now. Check this machine's clock");

  return (body) => {
    const named = id || (idKey && isRecord(body) && body[idKey]);
    return digest(named && typeof named === "string" ? named : signed).toString("hex");
  };
}
