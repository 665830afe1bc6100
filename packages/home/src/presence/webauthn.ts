import type {
  AuthenticationResponseJSON,
  AuthenticatorTransportFuture,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
  RegistrationResponseJSON,
} from "@simplewebauthn/server";
import { isRecord, toFailure, VyreError } from "@vyre/contract";
import type { PublicKey } from "./passkeys.js";

/** WebAuthn refuses an IP address here. The name has no port, so every check also compares the whole origin. */
const RP_ID = "localhost";

// Large, and most daemons never meet a passkey.
const library = () => import("@simplewebauthn/server");

const descriptors = (keys: PublicKey[]) =>
  keys.map(({ credential, transports }) => ({
    id: credential,
    transports: transports as AuthenticatorTransportFuture[],
  }));

/** What a browser's answer must have been made for. */
interface Expected {
  challenge: string;
  origin: string;
}

const expecting = ({ challenge, origin }: Expected) => ({
  expectedChallenge: challenge,
  expectedOrigin: origin,
  expectedRPID: RP_ID,
  requireUserVerification: true,
});

function refuse(cause: unknown): never {
  throw new VyreError("denied", `the passkey was not accepted (${toFailure(cause).message}). Try again`);
}

export async function creationOptions(keys: PublicKey[]): Promise<PublicKeyCredentialCreationOptionsJSON> {
  return (await library()).generateRegistrationOptions({
    rpName: "Vyre",
    rpID: RP_ID,
    userName: "Vyre",
    excludeCredentials: descriptors(keys),
    authenticatorSelection: { residentKey: "preferred", userVerification: "required" },
  });
}

export async function requestOptions(keys: PublicKey[]): Promise<PublicKeyCredentialRequestOptionsJSON> {
  const allowCredentials = descriptors(keys);
  return (await library()).generateAuthenticationOptions({
    rpID: RP_ID,
    allowCredentials,
    userVerification: "required",
  });
}

/** Checks a new passkey. @throws `denied` */
export async function verifyCreation(answer: unknown, expected: Expected): Promise<PublicKey> {
  const response = answer as RegistrationResponseJSON;
  const { verifyRegistrationResponse } = await library();
  const { registrationInfo } = await verifyRegistrationResponse({ response, ...expecting(expected) }).catch(refuse);
  const { id, publicKey, counter, transports } = registrationInfo?.credential ?? refuse("it could not be verified");
  return {
    credential: id,
    publicKey: Buffer.from(publicKey).toString("base64url"),
    transports: Array.isArray(transports) ? transports.filter((name) => typeof name === "string") : [],
    counter,
  };
}

/** Checks a signature, and answers the key that made it, with its new count. @throws `denied` */
export async function verifyAssertion(answer: unknown, keys: PublicKey[], expected: Expected): Promise<PublicKey> {
  const key =
    keys.find(({ credential }) => isRecord(answer) && answer.id === credential) ?? refuse("it is not enrolled");
  const { verifyAuthenticationResponse } = await library();
  const publicKey = new Uint8Array(Buffer.from(key.publicKey, "base64url"));
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    response: answer as AuthenticationResponseJSON,
    credential: { id: key.credential, publicKey, counter: key.counter },
    ...expecting(expected),
  }).catch(refuse);
  return verified ? { ...key, counter: authenticationInfo.newCounter } : refuse("its signature is wrong");
}
