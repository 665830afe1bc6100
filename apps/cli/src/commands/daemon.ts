import { visible } from "@vyre/contract";
import { daemonOptions } from "../daemon-options.js";
import { command } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";
import { DAEMON_FLAGS, launch } from "../launch.js";
import { columns } from "../terminal/layout.js";
import { moduleTable } from "../terminal/modules.js";
import { progress } from "../terminal/progress.js";
import { visibleLines } from "../terminal/words.js";

/** `vyre up`. */
export const up = command("up", "start the daemon, and keep it running", {
  example: "vyre up",
  shape: "{running, pid, home, service?}",
})
  .option("--foreground", "run it in this process until Ctrl-C, as a service manager needs")
  .option("--at-login", "also start it at each login, as a systemd user unit or a launchd agent")
  .action(async ({ foreground, atLogin }) => {
    const { defaultHome, startAtLogin } = await import("@vyre/daemon/client");
    const service = atLogin
      ? startAtLogin(defaultHome(), [...DAEMON_FLAGS, ...launch("up", "--foreground").args])
      : undefined;
    const started = (json: { running: true; pid: number; home: string }, stop: string) => ({
      json: { ...json, service },
      text: [
        `The daemon runs for ${visible(json.home)} as process ${json.pid}. Stop it with: ${stop}`,
        ...(service ? [`It starts at each login, from ${visible(service)}. Undo that with: vyre down --at-login`] : []),
      ],
    });
    if (!foreground) return print(started(await request("up", {}, "Starting the daemon"), "vyre down"));
    const { runDaemon } = await import("@vyre/daemon");
    await runDaemon({
      ...daemonOptions(),
      onReady: ({ home }) => print(started({ running: true, pid: process.pid, home }, "Ctrl-C")),
    });
  });

/** `vyre down`. */
export const down = command("down", "stop the daemon and its modules", {
  details: "Holds keep waiting, and the next command that needs the daemon starts it again.",
  example: "vyre down",
  shape: "{stopped, removed?}",
})
  .option("--at-login", "also stop starting it at login")
  .action(async ({ atLogin }) => {
    const { defaultHome, stopAtLogin } = await import("@vyre/daemon/client");
    const removed = atLogin ? stopAtLogin(defaultHome()) : undefined;
    const json = await progress("Stopping the daemon", async () => (await session.daemon()).down());
    const login = removed ? `Removed ${visible(removed)}.` : "It did not start at login.";
    print({
      json: { ...json, removed },
      text: [json.stopped ? "Stopped the daemon." : "The daemon was not running.", ...(atLogin ? [login] : [])],
    });
  });

/** `vyre status`. */
export const status = command("status", "say whether the daemon runs, without starting it", {
  example: "vyre status",
  shape: "{running, pid, wall, modules}",
}).action(async () => {
  const json = await (await session.daemon()).status();
  if (!json.running) return print({ json, text: "The daemon is not running. It starts when needed, or with: vyre up" });
  const facts = [
    ["daemon", `Vyre ${json.version}, process ${json.pid}${json.stays ? "" : ", started on demand"}`],
    ["home", json.home],
    ["wall", json.wall === "none" ? "none, so only trusted modules run. See: vyre doctor" : json.wall],
    ["vault", json.vault.state],
    ...(json.url ? [["http", json.url]] : []),
  ];
  print({
    json,
    text: [
      columns(
        facts.map((row) => row.map(visible)),
        session.width,
        "",
      ),
      "",
      moduleTable(session, json.modules),
    ],
  });
});

/** `vyre doctor`. */
export const doctor = command("doctor", "check the wall, the vault, the home and the modules, and say what to mend", {
  details: "A warning does not fail it.",
  example: "vyre doctor",
  shape: "{ok, checks}",
}).action(async () => {
  const json = await progress("Checking", async () => (await session.daemon()).doctor());
  const { good, warn, bad } = session.paint;
  const rows = json.checks.flatMap(({ name, state, detail, fix }) => {
    const lines = [...visibleLines(detail), ...(fix ? visibleLines(`fix: ${fix}`) : [])];
    const label = { ok: good, warn, fail: bad }[state](state);
    return lines.map((line, at) => (at === 0 ? [label, name, line] : ["", "", line]));
  });
  print({ ok: json.ok, json, text: columns(rows, session.width, "") });
});
