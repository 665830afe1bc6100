export { isPublicAddress } from "./address.js";
export type { Dial, Resolve } from "./connect.js";
export { checkHeaders } from "./headers.js";
export { checkHostPattern, checkMapping, hostMatches, type Mapping } from "./hosts.js";
export { type HttpRequest, type HttpResponse, isWrite, type Transport } from "./http.js";
export { type SendOptions, send } from "./send.js";
export { createTransport, type TransportOptions } from "./transport.js";
export { checkUrl } from "./url.js";
