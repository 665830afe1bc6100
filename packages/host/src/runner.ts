// The program that runs inside the sandbox. It is bundled into one folder, so the wall need show nothing else.
import { connect } from "@vyre/sandbox/child";
import { createRuntime } from "./inside/runtime.js";
import { watchTimers } from "./inside/timers.js";
import type { Reply, ToModule } from "./protocol.js";

const channel = connect();
const runtime = createRuntime(
  { send: (message) => channel.send(message), request: (call) => channel.request(call) as Reply },
  {
    load: async (entry) => (await import(entry)).default,
    timers: watchTimers(),
    capture: async (send) => (await import("@vyre/intercept")).intercept(() => send),
  },
);
channel.onMessage((message) => runtime.receive(message as ToModule));

// A stray rejection belongs to no call, so it should fail none.
process.on("unhandledRejection", runtime.complain);
// Node's advice about package.json and its flags is not the module's output.
process.removeAllListeners("warning");
