export type { Sign } from "./signatures.js";
export { createWebhooks, type Webhooks, type WebhooksOptions } from "./webhooks.js";
