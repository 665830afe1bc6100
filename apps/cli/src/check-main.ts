import { check } from "./commands/module/check.js";
import { runCommand, start } from "./frame/start.js";

void start((argv, session) => runCommand(check, argv.slice(2), session));
