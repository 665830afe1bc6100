import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { folderOf, temporaryFolder } from "../installer.fixture.js";
import { parseGitUrl } from "./git-url.js";
import { copyOf, sample } from "./obtain.fixture.js";

const withGit = test.skipIf(spawnSync("git", ["--version"]).status !== 0 && !process.env.CI);

afterEach(() => void vi.unstubAllEnvs());

function committed(cwd: string): { url: string; commit: string } {
  const settings = ["-c", "user.name=alex", "-c", "user.email=alex@juniper.example"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const git = (...args: string[]) => execFileSync("git", [...settings, ...args], { cwd, env, encoding: "utf8" });
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "--message=Bake");
  git("tag", "--force", "@juniper/bakery@1.0.0");
  return { url: `git+${pathToFileURL(cwd)}`, commit: git("rev-parse", "HEAD").trim() };
}

withGit("a commit has its folder's hash, and is pinned with its id", async () => {
  const root = sample();
  const first = committed(root);
  const { hash } = await copyOf(root);
  expect(await copyOf(first.url)).toMatchObject({ hash, source: { kind: "git", ...first } });

  const { url } = committed(folderOf({ "modules/notes/module.json": "{}" }, root));
  expect((await copyOf(`${url}#${first.commit}`)).hash).toBe(hash);
  expect((await copyOf(`${url}#:modules/notes`)).files).toEqual(["module.json"]);
  expect((await copyOf(`${url}#@juniper/bakery@1.0.0:modules/notes`)).files).toEqual(["module.json"]);
  await expect(copyOf(`${url}#nowhere`)).rejects.toMatchObject({ code: "bad_source" });
});

withGit("no install script, hook or filter runs", async () => {
  const own = temporaryFolder();
  const mark = `touch '${own}/ran'`;
  const scripts = JSON.stringify({ scripts: { prepare: mark, postinstall: mark } });
  const { url } = committed(sample({ ".gitattributes": "* filter=mark\n", "package.json": scripts }));
  const config = `[core]\nhooksPath = "${own}"\n[filter "mark"]\nsmudge = "${mark}; cat"\n`;
  folderOf({ config }, own);
  for (const hook of ["reference-transaction", "post-checkout"])
    chmodSync(join(folderOf({ [hook]: `#!/bin/sh\n${mark}\n` }, own), hook), 0o755);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(own, "config"));

  expect((await copyOf(url)).files).toContain("package.json");
  expect(existsSync(join(own, "ran"))).toBe(false);
});

withGit("a commit past the limit is refused", async () => {
  const { url } = committed(sample({ big: "0".repeat(1_000_000) }));
  await expect(copyOf(url)).rejects.toMatchObject({ code: "limit" });
});

test("a URL gives a remote, a ref and a folder", () => {
  expect(parseGitUrl("git@code.example:juniper/mono.git#v1.2:modules/bakery/")).toEqual({
    remote: "git@code.example:juniper/mono.git",
    ref: "v1.2",
    folder: "modules/bakery",
  });
});

test.each([
  "--upload-pack=x",
  "ext::x",
  "http://code.example/a.git",
  "ssh://-x/a.git",
  "git@code.example:-x",
  "https://code.example/a.git#--upload-pack=x",
  "https://code.example/a.git#+main",
  "https://code.example/a.git#main:../up",
  "https://code.example/a.git\nb",
  "https://alex:hunter@code.example/a.git",
  "https://hunter@code.example/a.git",
])("%j is refused before git runs, and no token is repeated", (url) => {
  const refusal = { code: "bad_source", message: expect.not.stringContaining("hunter") };
  expect(() => parseGitUrl(url)).toThrow(expect.objectContaining(refusal));
});
