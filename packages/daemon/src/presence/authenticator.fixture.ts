import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const sha256 = (data: string | Buffer): Buffer => createHash("sha256").update(data).digest();
const text = (data: Uint8Array): string => Buffer.from(data).toString("base64url");
const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

/** A passkey in software. It signs for real, and like a synced one it keeps no count. */
export function createAuthenticator(origin: string) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { x = "", y = "" } = publicKey.export({ format: "jwk" });
  const id = randomBytes(16);
  const shared = { id: text(id), rawId: text(id), type: "public-key", clientExtensionResults: {} };
  const header = (flags: number): Buffer => Buffer.concat([sha256("localhost"), Buffer.from([flags, 0, 0, 0, 0])]);
  type Cbor = Parameters<typeof isoCBOR.encode>[0];
  const cbor = (...entries: [string | number, Cbor][]) => isoCBOR.encode(new Map(entries));

  return {
    create(challenge: string) {
      const key = cbor([1, 2], [3, -7], [-1, 1], [-2, Buffer.from(x, "base64url")], [-3, Buffer.from(y, "base64url")]);
      const authData = Buffer.concat([
        header(PRESENT | VERIFIED | HAS_KEY),
        Buffer.alloc(16),
        Buffer.from([0, 16]),
        id,
        key,
      ]);
      const clientDataJSON = text(Buffer.from(JSON.stringify({ type: "webauthn.create", challenge, origin })));
      const attestationObject = text(cbor(["fmt", "none"], ["attStmt", new Map()], ["authData", authData]));
      return { ...shared, response: { clientDataJSON, attestationObject } };
    },
    get(challenge: string, { at = origin, verified = true } = {}) {
      const client = Buffer.from(JSON.stringify({ type: "webauthn.get", challenge, origin: at }));
      const data = header(PRESENT | (verified ? VERIFIED : 0));
      const signature = text(sign("sha256", Buffer.concat([data, sha256(client)]), privateKey));
      return { ...shared, response: { clientDataJSON: text(client), authenticatorData: text(data), signature } };
    },
  };
}
