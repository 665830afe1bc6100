import { check, upgrade } from "./module/write.js";

export const commands = [check, upgrade];
