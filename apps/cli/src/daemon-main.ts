import { runDaemon } from "@vyre/daemon";
import { daemonOptions } from "./daemon-options.js";

await runDaemon(daemonOptions());
