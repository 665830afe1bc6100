import { ProtocolError, SdkError, SdkHttpError } from "@modelcontextprotocol/client";
import { isRecord, toFailure, VyreError } from "@vyre/contract";

/** The code of a request that met a session which its server has forgotten. Nothing ran. */
export const EXPIRED = "session_expired";

/** The JSON-RPC errors that a server gives before it runs a tool. */
const REFUSED_UNRUN = [-32700, -32600, -32601, -32020, -32021, -32022];
const INVALID_PARAMS = -32602;
const VISIT_A_URL = -32042;

/** The official SDKs answer -32602 both to a bad input and to a tool's bad output. Only the words differ. */
const BEFORE_THE_RUN =
  /^(MCP error -32602: )*(Input validation error|Invalid arguments for tool|Invalid tools\/call request|Unknown tool|Tool \S+ (not found|disabled))/;
const AFTER_THE_RUN =
  /^(MCP error -32602: )*(Output validation error|Invalid structured content|Invalid tools\/call result|Tool \S+ has an output schema)/;

/** The codes of the way out that leave open whether a request arrived. */
const DOUBTFUL = ["outcome_unknown", "failed", "timeout", "limit"];

/** What the way out threw, which the SDK may have wrapped. */
function ownError(error: unknown): VyreError | undefined {
  if (error instanceof VyreError) return error;
  return error instanceof Error ? ownError(error.cause) : undefined;
}

function reasonOf(error: unknown): string {
  if (!(error instanceof SdkHttpError)) return (ownError(error) ?? toFailure(error)).message.slice(0, 1000);
  const { text } = Object(error.data) as { text?: unknown };
  // A web page says nothing that its status does not.
  return `HTTP ${error.status} ${typeof text === "string" && !/^\s*</.test(text) ? text.slice(0, 500) : ""}`.trim();
}

/** Why a server could not be asked at all. No call has been sent. */
export function connectFailure(name: string, error: unknown): VyreError {
  const own = ownError(error);
  if (own && ![...DOUBTFUL, "unreachable"].includes(own.code)) return own;
  return new VyreError(
    "unreachable",
    `could not connect to ${name}, so nothing was sent. It ended with: ${reasonOf(error)}`,
  );
}

/** The error of a write that nobody can vouch for. */
export const mayHaveRun = (name: string, reason: string): VyreError =>
  new VyreError(
    "outcome_unknown",
    `${name} may have run the call, so check there before repeating it. It ended with: ${reason}`,
  );

function wantsThePerson(name: string, error: unknown): VyreError | undefined {
  if (error instanceof SdkError && Object(error.data).resultType === "input_required") {
    return new VyreError(
      "unsupported",
      `${name} did not carry out the call: it has a question first, which Vyre cannot pass on`,
    );
  }
  if (!(error instanceof ProtocolError) || error.code !== VISIT_A_URL) return undefined;
  const asked = [Object(error.data).elicitations].flat().filter(isRecord);
  const steps = asked.map(({ message, url }) => `${message} (${url})`).join("; ") || error.message;
  return new VyreError(
    "denied",
    `${name} did not run the call. It wants the person to do this first: ${steps.slice(0, 1000)}`,
  );
}

/** Why a call gave no result. Unless it never left, or the server plainly refused it, a write may have run. */
export function callFailure(name: string, error: unknown, isRead: boolean): VyreError {
  const own = ownError(error) ?? wantsThePerson(name, error);
  if (own && !DOUBTFUL.includes(own.code)) return own;
  const status = error instanceof SdkHttpError ? error.status : 0;
  const code = error instanceof ProtocolError ? error.code : 0;
  const reason = reasonOf(error);
  const isRefused =
    (status >= 400 && status < 500 && status !== 408) ||
    [301, 307, 308].includes(status) ||
    REFUSED_UNRUN.includes(code) ||
    (code === INVALID_PARAMS && BEFORE_THE_RUN.test(reason));
  if (isRefused) return new VyreError("vendor_error", `${name} refused the call, and nothing ran. It said: ${reason}`);
  return isRead
    ? new VyreError("vendor_error", `${name} gave no result. It ended with: ${reason}`)
    : mayHaveRun(name, reason);
}

/** @throws `outcome_unknown` when a write's error is its SDK's complaint about what the finished tool returned. */
export function checkWrite(name: string, errorText: string): void {
  if (AFTER_THE_RUN.test(errorText)) throw mayHaveRun(name, errorText.slice(0, 1000));
}
