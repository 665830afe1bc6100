import { check } from "./module/check.js";
import { add, disable, enable, list, remove, rollback, show, update } from "./module/manage.js";
import { create, test, upgrade } from "./module/write.js";

export const commands = [create, check, test, upgrade, add, update, rollback, list, show, enable, disable, remove];
