import { command } from "../frame/command.js";
import { toggle } from "../frame/params.js";

export const commands = [
  command({
    name: "demo",
    summary: "watch an agent use a module, and approve its one payment",
    details: "It runs in a temporary home, against a supplier on loopback, and leaves nothing behind.",
    params: { yes: toggle("approve without asking", "y") },
    example: "vyre demo",
    shape: "{wall, hold, requests, result}",
    run: async ({ yes }, session) => (await import("../demo/story.js")).runDemo(session, yes),
  }),
];
