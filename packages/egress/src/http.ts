/** One request, as plain data. */
export interface HttpRequest {
  /** In upper case. */
  method: string;
  url: string;
  /** Names in lower case. */
  headers: Record<string, string>;
  body?: string;
}

/** One answer, whole, decompressed and decoded. */
export interface HttpResponse {
  status: number;
  /** Names in lower case. Repeated headers are joined with a comma. */
  headers: Record<string, string>;
  body: string;
}

/**
 * Makes one hop: it follows no redirect and never retries.
 *
 * A write that may have been received rejects with `outcome_unknown`. Any other code means that it was not sent.
 */
export type Transport = (request: HttpRequest) => Promise<HttpResponse>;

/** Anything but GET and HEAD is a write. */
export function isWrite(method: string): boolean {
  return !/^(GET|HEAD)$/i.test(method);
}
