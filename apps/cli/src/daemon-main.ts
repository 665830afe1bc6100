import { probeWall } from "@vyre/sandbox";
import { daemonOptions } from "./daemon-options.js";

// The wall's self-test is another process, so it runs while the daemon's code loads.
const [wall, { runDaemon }] = await Promise.all([probeWall(), import("@vyre/daemon")]);
await runDaemon({ ...daemonOptions(), wall });
