import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "./daemon.fixture.js";
import { startAtLogin, stopAtLogin } from "./login.js";

const ARGS = ['/opt/alex\'s "100%" $tools & <more>/vyre.js', "up"];
const machineOf = (platform: string) => ({
  platform,
  execPath: "/opt/node-20/bin/node",
  env: { HOME: folder(), PATH: ".:/usr/local/bin", TZ: "Europe/Berlin", FLOUR_KEY: "secret" },
});

test("on Linux an enabled user unit is written, with odd paths quoted, and then removed", () => {
  const machine = machineOf("linux");
  const [home, units] = [".vyre", ".config/systemd/user"].map((path) => join(machine.env.HOME, path)) as [
    string,
    string,
  ];
  startAtLogin(home, [], machine);
  const file = startAtLogin(home, ARGS, machine);
  expect(realpathSync(join(units, "default.target.wants/vyre.service"))).toBe(file);
  expect(readFileSync(file, "utf8").split("\n")).toEqual(
    expect.arrayContaining([
      String.raw`ExecStart="/usr/bin/env" "node" "/opt/alex's \"100%%\" $$tools & <more>/vyre.js" "up"`,
      `Environment="VYRE_HOME=${home}" "PATH=/opt/node-20/bin:/usr/local/bin:/usr/bin:/bin" "TZ=Europe/Berlin"`,
    ]),
  );
  expect([stopAtLogin("/srv/other", machine), stopAtLogin(home, machine)]).toEqual([undefined, file]);
  expect(readdirSync(units, { recursive: true })).toEqual(["default.target.wants"]);
});

test("on a Mac each home gets a launchd agent of its own", () => {
  const machine = machineOf("darwin");
  const file = startAtLogin("/srv/vyre", ARGS, machine);
  expect(file).toMatch(/Library\/LaunchAgents\/run\.vyre-\w{8}\.plist$/);
  expect(readFileSync(file, "utf8")).toContain("$tools &#38; &#60;more&#62;/vyre.js</string><string>up</string>");
  expect(stopAtLogin("/srv/vyre", machine)).toBe(file);
});
