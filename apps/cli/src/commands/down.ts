import { command } from "../frame/command.js";
import { progress } from "../terminal/progress.js";

export const commands = [
  command({
    name: "down",
    summary: "stop the daemon and its modules",
    details: "Holds keep waiting, and the next command that needs the daemon starts it again.",
    example: "vyre down",
    shape: "{stopped}",
    async run(_, session) {
      const json = await progress("Stopping the daemon", async () => (await session.daemon()).down());
      return { json, text: json.stopped ? "Stopped the daemon." : "The daemon was not running." };
    },
  }),
];
