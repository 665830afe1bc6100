import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { notes, testHome } from "../installer.fixture.js";

async function closedHome() {
  const { home, installer, add, close } = await testHome();
  await add(notes(), true);
  const { dir } = installer.show("notes");
  await close();
  const path = join(home, "modules.lock.json");
  return { dir, path, text: readFileSync(path, "utf8"), reopen: () => testHome({}, home) };
}

test("a lock file that is newer, damaged or lost is refused, and nothing is swept", async () => {
  const { dir, path, text, reopen } = await closedHome();
  const cases = [
    [text.replace('"format": 2', '"format": 3'), "newer_format", /format 3/],
    [text.slice(0, 100), "damaged", /is not JSON/],
    [text.replace(/"hash": "\w+"/, '"hash": "../.."'), "damaged", /wrong at \/modules\/notes\/hash/],
    [text.replace('"notes":', '"../notes":'), "damaged", /wrong at \/modules/],
    [text.replace('"trusted": true', '"trusted": "no"'), "damaged", /wrong at \/modules\/notes\/trusted/],
  ] as const;
  for (const [edited, code, message] of cases) {
    writeFileSync(path, edited);
    await expect(reopen()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
    expect(readFileSync(path, "utf8")).toBe(edited);
  }
  rmSync(path);
  await expect(reopen()).rejects.toMatchObject({ code: "damaged" });
  expect(existsSync(dir)).toBe(true);
});

test("a lock file is read as editors save it, and a module may do no more than it pins", async () => {
  const { path, text, reopen } = await closedHome();
  const saved = [
    [Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`), "running"],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "running"],
    [text.replace('"reach": "anyone"', '"reach": "asked"'), "invalid"],
    [text.replace(/"hash": "\w+"/, `"hash": "${"0".repeat(64)}"`), "invalid"],
  ] as const;
  for (const [bytes, state] of saved) {
    writeFileSync(path, bytes);
    const { installer, close } = await reopen();
    expect(installer.show("notes").state).toBe(state);
    await close();
  }
});
