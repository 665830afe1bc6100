import { existsSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { addonFolder, NO_ADDON } from "../native.js";
import { inheritedEnv } from "../program.js";
import { needWall } from "../sandbox.fixture.js";
import { chooseWall, probeWall } from "./probe.js";
import { libraryPaths, packageStores } from "./runtime.js";
import { seatbeltArguments } from "./seatbelt.js";
import { selfTest } from "./self-test.js";

const isLinux = process.platform === "linux";

vi.mock("../native.js", { spy: true });
afterEach(() => void vi.mocked(addonFolder).mockReset());
afterEach(() => void vi.unstubAllEnvs());

test("the self-test notices everything that an unwalled process can reach", async () => {
  const reached = (await selfTest("none"))?.replace("a process behind it could still ", "").split(", ") ?? [];
  // Many machines deny these two to everyone.
  const privileged = ["trace a process", "use io_uring"];
  expect(reached.filter((what) => !privileged.includes(what))).toEqual([
    "read a file outside",
    "change its own code",
    "reach a loopback port",
    "reach a UDP port",
    "reach a Unix socket",
    ...(isLinux ? ["reach an abstract socket", "signal a process", "look into a process"] : ["signal a process"]),
    "change a file's mode",
    "change a file's times",
    "change a file's length",
  ]);
  const setting = (name: string) => (existsSync(`/proc/${name}`) ? readFileSync(`/proc/${name}`, "utf8") : "");
  if (!/Seccomp:\s+0/.test(setting("self/status"))) return;
  expect(reached.includes("use io_uring") || setting("sys/kernel/io_uring_disabled") !== "0\n").toBe(true);
  expect(reached.includes("trace a process") || Number(setting("sys/kernel/yama/ptrace_scope")) > 0).toBe(true);
});

test.for([1, 2, 3, 4, 5, 6])(
  "Landlock and the filter pass the self-test with no more than ABI %i",
  async (abi, context) => {
    await needWall("landlock", context);
    expect(await selfTest("landlock", abi)).toBeUndefined();
  },
);

test.for(["bubblewrap", "namespaces"] as const)(
  "without the addon, %s still holds and says what is missing",
  async (kind, context) => {
    await needWall(kind, context);
    vi.mocked(addonFolder).mockReturnValue(undefined);
    const { reason, ...wall } = await probeWall({ only: kind });
    expect(wall).toEqual({ kind, fix: NO_ADDON.fix });
    expect(reason).toContain("is not installed, so there is no landlock wall");
    expect(reason?.includes("filters no system calls")).toBe(kind === "namespaces");
    expect(await probeWall({ only: "landlock" })).toEqual({
      kind: "none",
      reason: `landlock: ${NO_ADDON.reason}`,
      fix: NO_ADDON.fix,
    });
  },
);

test("a wall whose program is missing fails the self-test by name", async () => {
  const [kind, name] = process.platform === "darwin" ? ["bubblewrap", "bwrap"] : ["seatbelt", "sandbox-exec"];
  expect(await selfTest(kind as "seatbelt")).toBe(`${name} is not installed`);
});

test.runIf(isLinux)("bubblewrap is preferred, and another wall is used only when it passes the same test", async () => {
  expect(await chooseWall("linux", "", async () => undefined)).toEqual({ kind: "bubblewrap" });
  const noBubblewrap = async (kind: string) => (kind === "bubblewrap" ? "bwrap is not installed" : undefined);
  expect(await chooseWall("linux", "", noBubblewrap)).toEqual({ kind: "namespaces" });
  const noNamespaces = async (kind: string) => (kind === "landlock" ? undefined : "Operation not permitted");
  expect(await chooseWall("linux", "", noNamespaces)).toEqual({ kind: "landlock" });
  expect(await chooseWall("linux", "bubblewrap", noBubblewrap)).toMatchObject({ kind: "none" });
  expect(await chooseWall("linux", "", async () => "it leaks")).toMatchObject({
    kind: "none",
    reason: "bubblewrap: it leaks; namespaces: it leaks; landlock: it leaks",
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

test("a kernel without Landlock is told what it needs", async () => {
  const { fix } = await chooseWall("linux", "", async () => "this kernel offers no Landlock (ENOSYS)");
  expect(fix).toContain("Linux 5.13");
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
