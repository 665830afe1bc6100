import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from "@simplewebauthn/server";
import { VyreError } from "@vyre/contract";
import type { Visit } from "../operations/operation.js";
import { createOnce } from "./once.js";
import type { Passkeys } from "./passkeys.js";
import { creationOptions, requestOptions, verifyAssertion, verifyCreation } from "./webauthn.js";

const ACT_MS = 10 * 60_000;
const MAX_ACTS = 20;

/** An operation with its checked input, which may hold a secret. */
export interface Act {
  operation: string;
  input: unknown;
  entrance: Visit["entrance"];
  run(signal: AbortSignal): Promise<unknown>;
}

/** An act that waits for a passkey. It is only ever in memory. */
export interface Parked extends Act {
  expiresAt: number;
  /** What the next signature must cover. No other act has it, and one attempt uses it up. */
  challenge?: string;
}

/** The refusal that parks an act. */
export class PresenceNeeded extends VyreError {
  readonly act: string;
  constructor(act: string) {
    super("presence_needed", "this needs your passkey, and nothing has been done yet");
    this.act = act;
  }
}

/** Decides whether the person is really there. Every operation that needs them passes through `require`. */
export interface Presence {
  passkeys: Passkeys;
  /** Whether `require` can refuse: the person has enrolled a passkey. */
  isEnforced(): boolean;
  /** Runs the act, if it may go ahead as it is. @throws `presence_needed`, having parked it. */
  require(act: Act, signal: AbortSignal): Promise<unknown>;
  /** Whether any act is parked. */
  isAwaited(): boolean;
  /** @throws `not_found` once it is done, cancelled or too old. */
  parked(id: string): Parked;
  challenge(id: string): Promise<PublicKeyCredentialRequestOptionsJSON>;
  /** Checks the signature over the act's challenge, then performs the act, at most once, and answers its output. */
  confirm(id: string, assertion: unknown, visit: Visit): Promise<unknown>;
  cancel(id: string): void;
  beginEnrolment(): Promise<PublicKeyCredentialCreationOptionsJSON>;
  enrol(name: string, challenge: string, answer: unknown, origin?: string): Promise<ReturnType<Passkeys["add"]>>;
}

function gone(): never {
  throw new VyreError("not_found", "nothing waits here: it is done, cancelled or too old. If need be, start it again");
}

/** Guards acts with these passkeys. */
export function createPresence(passkeys: Passkeys, now: () => number): Presence {
  const acts = createOnce<Parked>({ ms: ACT_MS, max: MAX_ACTS, now });
  const enrolments = createOnce<true>({ ms: ACT_MS, max: MAX_ACTS, now });
  const isEnforced = (): boolean => passkeys.list().length > 0;
  const parked = (id: string): Parked => acts.peek(id) ?? gone();

  return {
    passkeys,
    isEnforced,
    parked,
    cancel: (id) => void acts.take(id),
    isAwaited: () => acts.size() > 0,
    async require(act, signal) {
      if (!isEnforced()) return act.run(signal);
      throw new PresenceNeeded(acts.put({ ...act, expiresAt: now() + ACT_MS }));
    },
    async challenge(id) {
      const act = parked(id);
      const options = await requestOptions(passkeys.keys());
      act.challenge = options.challenge;
      return options;
    },
    async confirm(id, assertion, { signal, origin = "" }) {
      const act = parked(id);
      const { challenge } = act;
      act.challenge = undefined;
      if (!challenge) throw new VyreError("denied", "that signature has been tried already. Use the passkey again");
      const key = await verifyAssertion(assertion, passkeys.keys(), { challenge, origin });
      passkeys.used(key.credential, key.counter);
      return (acts.take(id) ?? gone()).run(signal);
    },
    async beginEnrolment() {
      const options = await creationOptions(passkeys.keys());
      enrolments.put(true, options.challenge);
      return options;
    },
    async enrol(name, challenge, answer, origin = "") {
      if (!enrolments.take(challenge)) gone();
      return passkeys.add(name, await verifyCreation(answer, { challenge, origin }));
    },
  };
}
