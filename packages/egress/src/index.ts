export { isPublicAddress } from "./address.js";
export type { Dial, Resolve } from "./connect.js";
export { checkHeaders, ownHeaders } from "./headers.js";
export { checkHostPattern, checkMapping, hostMatches, type Mapping } from "./hosts.js";
export { type Network, networkOf } from "./network.js";
export { createTransport, isWrite, type Sending, type Transport, type TransportOptions } from "./transport.js";
export { checkUrl } from "./url.js";
