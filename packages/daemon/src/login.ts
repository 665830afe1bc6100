import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { VyreError } from "@vyre/contract";

/** The person's system. */
export interface Machine {
  platform: string;
  env: NodeJS.ProcessEnv;
  /** The Node that runs now. */
  execPath: string;
}

/** What decides how the daemon behaves, and a service manager would not hand it. */
const KEPT = [
  "VYRE_KEYCHAIN",
  "VYRE_WALL",
  "TZ",
  "HTTPS_PROXY",
  "https_proxy",
  "NO_PROXY",
  "no_proxy",
  "NODE_EXTRA_CA_CERTS",
];

/** Where a home's service is defined. systemd starts those that its default target links to. */
function placeOf(home: string, { platform, env }: Machine): { file: string; link?: string } {
  const user = env.HOME || homedir();
  const isUsual = resolve(home) === join(user, ".vyre");
  const name = isUsual ? "vyre" : `vyre-${createHash("sha256").update(resolve(home)).digest("hex").slice(0, 8)}`;
  if (platform === "darwin") return { file: join(user, "Library/LaunchAgents", `run.${name}.plist`) };
  if (platform !== "linux") throw new VyreError("unsupported", "starting at login needs systemd or launchd");
  const units = join(env.XDG_CONFIG_HOME || join(user, ".config"), "systemd/user");
  return { file: join(units, `${name}.service`), link: join(units, "default.target.wants", `${name}.service`) };
}

function unit(command: string[], variables: [string, string][]): string {
  // systemd reads JSON's escapes, fills in `%` everywhere, and `$` in a command.
  const quoted = (text: string): string => JSON.stringify(text).replaceAll("%", "%%");
  return `[Unit]
Description=Vyre
StartLimitIntervalSec=60
StartLimitBurst=5

[Service]
ExecStart=${command.map((word) => quoted(word).replaceAll("$", () => "$$")).join(" ")}
Environment=${variables.map((pair) => quoted(pair.join("="))).join(" ")}
Restart=on-failure
RestartSec=2
KillMode=mixed

[Install]
WantedBy=default.target
`;
}

function plist(label: string, command: string[], variables: [string, string][]): string {
  const tag = (name: string, text: string): string =>
    `<${name}>${text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</${name}>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${tag("string", label)}
  <key>ProgramArguments</key><array>${command.map((word) => tag("string", word)).join("")}</array>
  <key>EnvironmentVariables</key><dict>${variables.map(([name, value]) => tag("key", name) + tag("string", value)).join("")}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>Crashed</key><true/></dict>
</dict>
</plist>
`;
}

/**
 * Has a home's daemon start at each login, as a systemd user unit or a launchd agent. It starts nothing now.
 *
 * @param args What `node` is given to run the daemon in the foreground.
 * @returns The file that it wrote.
 */
export function startAtLogin(home: string, args: string[], machine: Machine = process): string {
  const { file, link } = placeOf(home, machine);
  const { env, execPath } = machine;
  // Node is found by name, so the service outlives an upgrade that removes this one's folder.
  const command = ["/usr/bin/env", "node", ...args];
  const folders = [dirname(execPath), ...(env.PATH ?? "").split(delimiter), "/usr/bin", "/bin"];
  const variables: [string, string][] = [
    ["VYRE_HOME", resolve(home)],
    ["PATH", [...new Set(folders.filter((folder) => folder.startsWith("/")))].join(delimiter)],
    ...KEPT.flatMap((name): [string, string][] => (env[name] ? [[name, env[name]]] : [])),
  ];
  stopAtLogin(home, machine);
  mkdirSync(dirname(link ?? file), { recursive: true });
  // A proxy's address may hold a password.
  writeFileSync(file, link ? unit(command, variables) : plist(basename(file, ".plist"), command, variables), {
    mode: 0o600,
  });
  if (link) symlinkSync(file, link);
  return file;
}

/** Undoes {@link startAtLogin}, and gives the file that it removed, if there was one. It stops nothing now. */
export function stopAtLogin(home: string, machine: Machine = process): string | undefined {
  const { file, link } = placeOf(home, machine);
  const found = existsSync(file);
  for (const path of link ? [link, file] : [file]) rmSync(path, { force: true });
  return found ? file : undefined;
}
