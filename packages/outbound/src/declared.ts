import { hostMatches } from "@vyre/egress";
import type { Stage } from "./pipeline.js";

/** Whether a URL is on one of these hosts. `*`, which nobody can type, is a test harness's "any host". */
export const covers = (hosts: readonly string[], url: URL | string): boolean =>
  hosts.some((pattern) => pattern === "*" || hostMatches(pattern, url));

/** Refuses a request to any other host, with the error that `refusal` makes. */
export const declared =
  (hosts: readonly string[], refusal: (request: Request) => Error): Stage =>
  (request, next) => {
    if (!covers(hosts, request.url)) throw refusal(request);
    return next(request);
  };
