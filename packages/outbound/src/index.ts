export { pipeline, type Send, type Stage } from "./pipeline.js";
