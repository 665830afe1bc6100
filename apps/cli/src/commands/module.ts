import { add, disable, enable, list, remove, rollback, show, update } from "./module/manage.js";
import { check, create, test, upgrade } from "./module/write.js";

export const commands = [create, check, test, upgrade, add, update, rollback, list, show, enable, disable, remove];
