import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeLauncher } from "./launch.js";
import { personWith } from "./person.fixture.js";

test("the launcher still starts as each thing that it recorded goes away", () => {
  const says = (name: string) => `#!/bin/sh\necho "${name} $VYRE_HOME $*"`;
  const programs = { "alex's v20/node": says("old"), "v22/node": says("new"), "v22/vyre": says("reinstalled") };
  const { home: root, write } = personWith({ ...programs, "alex's v20/vyre.js": "" });
  write("shell", `#!/bin/sh\necho Welcome; echo '${root}/v22'`);
  for (const name of [...Object.keys(programs), "shell"]) chmodSync(join(root, name), 0o755);
  // A desktop app's PATH, on which this machine's own Node must not be.
  mkdirSync(join(root, "bare"));
  for (const name of ["grep", "tail"]) symlinkSync(`/usr/bin/${name}`, join(root, "bare", name));

  const [home = "", node = "", script = ""] = ["my $home", "alex's v20/node", "alex's v20/vyre.js"].map((name) =>
    join(root, name),
  );
  const launcher = writeLauncher({ home, node, script });
  const start = (...folders: string[]) => {
    const env = { PATH: ["bare", ...folders].map((name) => join(root, name)).join(":"), SHELL: join(root, "shell") };
    const { stdout, stderr } = spawnSync(launcher, ["mcp"], { env, encoding: "utf8" });
    return (stdout + stderr).trim();
  };

  expect(start("v22")).toBe(`old ${home} ${script} mcp`);
  rmSync(node);
  expect([start("v22"), start()]).toEqual(Array(2).fill(`new ${home} ${script} mcp`));
  rmSync(script);
  expect([start("v22"), start("my $home/bin")]).toEqual(Array(2).fill(`reinstalled ${home} mcp`));
  rmSync(join(root, "v22/vyre"));
  expect(start("my $home/bin")).toContain("no longer installed");
});
