import { isRecord } from "../schema.js";
import type { SessionEvent } from "../sessions/sessions.js";

/** A call that waits for a person. */
export interface ApprovalRequest {
  /** Names this request alone, whatever id the model gave the call. */
  requestId: string;
  sessionId: string;
  callId: string;
  name: string;
  /** Exactly what the handler gets if this is approved. */
  args: Record<string, unknown>;
}

export interface Entry {
  request: ApprovalRequest;
  verdict?: { approved: boolean; reason: string };
  /** Set while a call in this process holds the request. */
  wake?: () => void;
}

/** The same text for the same call, whatever the order of its keys. */
function fingerprint({ sessionId, callId, name, args }: Omit<ApprovalRequest, "requestId">): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify([sessionId, callId, name, args], sortKeys);
}

/** The requests that are not used up yet, folded from the log. */
export class Ledger {
  readonly open = new Map<string, Entry>();

  apply({ sessionId, type, payload }: SessionEvent): void {
    const requestId = String(payload.requestId);
    if (type === "approval/requested") {
      this.open.set(requestId, { request: { ...payload, requestId, sessionId } as ApprovalRequest });
      return;
    }
    const entry = this.open.get(requestId);
    if (entry?.request.sessionId !== sessionId) return;
    if (type === "approval/resolved") {
      entry.verdict ??= {
        approved: payload.verdict === "approved",
        reason: String(payload.reason || "no reason given"),
      };
      entry.wake?.();
    } else if (type === "approval/closed") {
      this.open.delete(requestId);
    }
  }

  /** A request for this very call that nobody holds, as a restart leaves behind. */
  unheld(call: Omit<ApprovalRequest, "requestId">): Entry | undefined {
    return [...this.open.values()].find(({ request, wake }) => !wake && fingerprint(request) === fingerprint(call));
  }
}
