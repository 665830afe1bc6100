// For the client of @vyre/daemon, which must find a home's owner without loading the rest.
export { defaultHome, dial, errnoOf, ownerSocket } from "./folder/address.js";
