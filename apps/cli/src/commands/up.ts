import { visible } from "@vyre/contract";
import { daemonOptions } from "../daemon-options.js";
import { command } from "../frame/command.js";
import { toggle } from "../frame/params.js";

export const commands = [
  command({
    name: "up",
    summary: "start the daemon, and keep it running",
    params: { foreground: toggle("run it in this process until Ctrl-C, as a service manager needs") },
    example: "vyre up",
    shape: "{running, pid, home}",
    async run({ foreground }, session) {
      const started = (json: { running: true; pid: number; home: string }, stop: string) => ({
        json,
        text: `The daemon runs for ${visible(json.home)} as process ${json.pid}. Stop it with: ${stop}`,
      });
      if (!foreground) return started(await session.request("up", {}, "Starting the daemon"), "vyre down");
      const { runDaemon } = await import("@vyre/daemon");
      await runDaemon({
        ...daemonOptions(),
        onReady: ({ home }) => session.print(started({ running: true, pid: process.pid, home }, "Ctrl-C")),
      });
      return undefined;
    },
  }),
];
