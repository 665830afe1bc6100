export { checkModelConfig, type ModelConfig } from "./config.js";
export { createModel } from "./model.js";
