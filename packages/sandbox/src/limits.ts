import { LIMITS, VyreError } from "@vyre/contract";

const MB = 2 ** 20;

/** Past any of these the child is ended. */
export interface SandboxLimits {
  /** Resident and swapped memory, buffers included. 512 MB. */
  memoryBytes: number;
  /** The writable folder, counting each file as at least 4 KB. 1 GB. */
  dataBytes: number;
  /** One message from the child, as JSON: 48 MB, which holds 32 MB as base64. A quarter may lie outside strings. */
  frameBytes: number;
  /** The nesting of one message. 72, which is a value of 64 levels in an envelope. */
  depth: number;
  /** A burst of messages: 100,000. A fiftieth comes back each second, and 20 for each message sent to the child. */
  messages: number;
  /** A burst of output, counting each line as at least 64 bytes: 8 MB. A fiftieth comes back each second. */
  outputBytes: number;
  /** What was sent to the child and is still unread. 384 MB. */
  backlogBytes: number;
}

const DEFAULTS: SandboxLimits = {
  memoryBytes: LIMITS.memoryBytes,
  dataBytes: LIMITS.dataBytes,
  frameBytes: 48 * MB,
  depth: LIMITS.jsonDepth + 8,
  messages: 100_000,
  outputBytes: 8 * MB,
  backlogBytes: 384 * MB,
};

export function withDefaults(given: Partial<SandboxLimits> = {}): SandboxLimits {
  const limits = { ...DEFAULTS };
  for (const name of Object.keys(DEFAULTS) as (keyof SandboxLimits)[]) {
    limits[name] = given[name] ?? DEFAULTS[name];
    if (!(limits[name] > 0)) throw new VyreError("bad_input", `limits.${name} is ${given[name]}. Give a number over 0`);
  }
  return limits;
}

export const inUnits = (bytes: number): string =>
  bytes < MB ? `${Math.round(bytes / 1024)} KB` : `${Math.round(bytes / MB)} MB`;
