export { isPublicAddress } from "./address.js";
export { answerOf, bodyInHand, bodyOf, changed } from "./body.js";
export { checkHeaders, ownHeaders } from "./headers.js";
export type { Mapping } from "./hosts.js";
export { checkHostPattern, checkMapping, hostMatches } from "./hosts.js";
export { type Network, networkOf } from "./network.js";
export { createTransport, isWrite, type Transport } from "./transport.js";
export { checkUrl } from "./url.js";
