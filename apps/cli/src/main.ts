import { dispatch } from "./frame/dispatch.js";
import { start } from "./frame/start.js";

void start(dispatch);
