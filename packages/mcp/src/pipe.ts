export { type PipeOptions, runPipe } from "./relay/relay.js";
