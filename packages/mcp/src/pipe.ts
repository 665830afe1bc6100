export { runPipe } from "./relay/relay.js";
