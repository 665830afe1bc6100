import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileKey, keychainKey } from "../index.js";
import { coded, expectUsable, folder, PASSPHRASE, SUPPLIER, setUp } from "../vault.fixture.js";

/** Stands in for both programs. It keeps one key, and logs its arguments. */
const STAND_IN = `#!/bin/sh
echo "$*" >> "$STATE/arguments"
if [ -n "$BROKEN" ]; then echo "no secret service" >&2; exit 1; fi
case "$1" in
  store) read -r key; echo "$key" > "$STATE/key" ;;
  -i) read -r line; echo "\${line##* -w }" > "$STATE/key" ;;
  clear | delete-generic-password) : > "$STATE/key" ;;
  *) [ -s "$STATE/key" ] || exit "$NOT_FOUND"; read -r key < "$STATE/key"; echo "$key" ;;
esac
`;

function keychainOn(platform: "linux" | "darwin") {
  const [state, home] = [folder(), folder()];
  writeFileSync(join(state, platform === "linux" ? "secret-tool" : "security"), STAND_IN, { mode: 0o755 });
  const env = { PATH: state, STATE: state, NOT_FOUND: platform === "linux" ? "1" : "44", BROKEN: "" };
  const read = (name: string) => readFileSync(join(state, name), "utf8").trim();
  return { ...setUp([keychainKey({ platform, env }), fileKey(home)]), env, home, read };
}

test.each(["linux", "darwin"] as const)(
  "on %s the key goes to the keychain, and never into arguments",
  async (platform) => {
    const { vault, reopen, home, read } = keychainOn(platform);
    expect(vault.status()).toEqual({ source: "keychain", state: "open" });
    vault.set(SUPPLIER);
    await expectUsable(reopen());
    expect(read("key")).toMatch(/^[\da-f]{64}$/);
    expect(read("arguments")).not.toContain(read("key"));
    expect(readdirSync(home)).toEqual([]);
    await vault.setPassphrase(PASSPHRASE);
    expect(read("key")).toBe("");
  },
);

test.each(["BROKEN", "PATH"] as const)("with no working keychain a first key goes to a file (%s)", (variable) => {
  const { vault, env } = keychainOn("linux");
  env[variable] = folder();
  expect(vault.status().source).toBe("file");
  vault.set(SUPPLIER);
  expect(vault.status()).toEqual({ source: "file", state: "open" });
});

test("a keychain that stops answering is reported, and no file takes its place", async () => {
  const { vault, reopen, env, home } = keychainOn("linux");
  vault.set(SUPPLIER);
  env.BROKEN = "yes";
  const again = reopen();
  expect(() => again.set(SUPPLIER)).toThrow(coded("key_unavailable", "no secret service"));
  expect(readdirSync(home)).toEqual([]);
  env.BROKEN = "";
  await expectUsable(again);
});

test("a keychain that was slow to fail is left alone until unlock asks again", async () => {
  const { vault, reopen, env } = keychainOn("linux");
  vault.set(SUPPLIER);
  env.BROKEN = "yes";
  let time = 0;
  const again = reopen({ now: () => (time += 2000) });
  again.status();
  env.BROKEN = "";
  expect(again.status().state).toBe("unavailable");
  await again.unlock();
  await expectUsable(again);
});
