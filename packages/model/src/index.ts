export { checkModelConfig, type ModelConfig } from "./config.js";
export { createModel, type Model } from "./model.js";
