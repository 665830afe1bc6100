import { afterEach, expect, test, vi } from "vitest";
import { inheritedEnv } from "../program.js";
import { diagnoseLinux } from "./diagnose.js";
import { chooseWall, probeWall } from "./probe.js";
import { libraryPaths, packageStores } from "./runtime.js";
import { seatbeltArguments } from "./seatbelt.js";
import { selfTest } from "./self-test.js";

afterEach(() => void vi.unstubAllEnvs());

test("the self-test notices everything that an unwalled process can reach", async () => {
  expect(await selfTest("none")).toBe(
    "a process behind it could still read a file outside, change its own code, reach a loopback port, " +
      "reach a Unix socket, signal a process",
  );
});

test("a wall whose program is missing fails the self-test by name", async () => {
  const [kind, name] = process.platform === "darwin" ? ["bubblewrap", "bwrap"] : ["seatbelt", "sandbox-exec"];
  expect(await selfTest(kind as "seatbelt")).toBe(`${name} is not installed`);
});

test("bubblewrap is preferred, and util-linux is used only when it passes the same test", async () => {
  expect(await chooseWall("linux", "", async () => undefined)).toEqual({ kind: "bubblewrap" });
  const noBubblewrap = async (kind: string) => (kind === "bubblewrap" ? "bwrap is not installed" : undefined);
  expect(await chooseWall("linux", "", noBubblewrap)).toEqual({ kind: "namespaces" });
  expect(await chooseWall("linux", "bubblewrap", noBubblewrap)).toMatchObject({ kind: "none" });
  expect(await chooseWall("linux", "", async () => "it leaks")).toMatchObject({
    kind: "none",
    reason: "bubblewrap: it leaks; namespaces: it leaks",
  });
});

test("macOS must pass the self-test too, and other systems have no wall", async () => {
  expect(await chooseWall("darwin", "", async () => undefined)).toEqual({ kind: "seatbelt" });
  expect(await chooseWall("darwin", "", async () => "it leaks")).toMatchObject({ reason: "seatbelt: it leaks" });
  expect((await chooseWall("win32", "", async () => undefined)).fix).toContain("WSL 2");
});

test.for(["none", "bubblwrap"])("VYRE_WALL=%s gives no wall, and says why", async (value) => {
  vi.stubEnv("VYRE_WALL", value);
  expect(await probeWall()).toMatchObject({ kind: "none", reason: expect.stringContaining(`VYRE_WALL=${value}`) });
});

test.for([
  ["/.dockerenv", "", "container", "seccomp=unconfined"],
  ["/proc/sys/kernel/apparmor_restrict_unprivileged_userns", "1", "Ubuntu 24.04", "bwrap-userns-restrict"],
  ["/proc/sys/kernel/unprivileged_userns_clone", "0", "turned off", "unprivileged_userns_clone=1"],
  ["/proc/sys/user/max_user_namespaces", "0", "zero", "max_user_namespaces="],
] as const)("a refusal is explained by %s, with its cure", ([file, value, cause, cure]) => {
  const read = (path: string) => (path === file ? value : undefined);
  const { reason, fix } = diagnoseLinux("namespaces: unshare failed: Operation not permitted", read);
  expect(reason).toContain(cause);
  expect(fix).toContain(cure);
  expect(diagnoseLinux("namespaces: unshare is not installed", read).fix).toContain("Install bubblewrap");
});

test("the macOS profile denies by default, allows no network, and holds no path that could rewrite it", () => {
  const write = '/Users/alex/") (allow network*) ("';
  const words = seatbeltArguments({
    argv: ["/opt/node/bin/node", "entry.js"],
    env: {},
    cwd: write,
    read: ["/Users/alex/code"],
    write: [write],
  });
  const profile = words[words.indexOf("-p") + 1] as string;
  expect(profile).toContain("(deny default)");
  expect(profile).not.toMatch(/network|fork|mach-lookup|alex/);
  const [, writable] = /\(allow file-write\* \(subpath \(param "(P\d+)"\)\)\)$/.exec(profile) ?? [];
  expect(words).toContain(`${writable}=${write}`);
});

test("Node's libraries are found in any layout, without showing the home folder", () => {
  const files = ["/opt/my conda/lib/libnode.so.137", "/home/alex/preload.so", "/srv/app/addon.node", "[heap]"];
  const maps = files.map((file) => `7f00-7f10 r-xp 00000000 fd:00 12     ${file}`).join("\n");
  expect(libraryPaths(maps, "/home/alex")).toEqual(["/opt/my conda/lib", "/home/alex/preload.so"]);
  expect(packageStores("/nix/store/abc-nodejs/bin/node")).toEqual(["/nix/store"]);
  expect(packageStores("/opt/homebrew/Cellar/node/24.1.0/bin/node")).toContain("/opt/homebrew/opt");
  expect(packageStores("/home/alex/.nvm/versions/node/v20.19.0/bin/node")).toEqual([]);
});

test("only the time zone and the locale are passed on", () => {
  const kept = { TZ: "Europe/Paris", LANG: "fr_FR.UTF-8", LC_TIME: "C" };
  expect(inheritedEnv({ ...kept, NODE_OPTIONS: "--inspect", LC_SECRET: "x", HOME: "/home/alex" })).toEqual(kept);
});
