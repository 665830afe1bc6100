import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { blocksOf } from "../pages.js";
import { serve } from "../server.fixture.js";
import { installCli, tarballs } from "./install.fixture.js";

const user = await installCli(`--offline ${tarballs("@vyre/cli")}`);
const board = await serve(({ headers }) => ({ status: headers.authorization === "Bearer board-key-0123" ? 201 : 401 }));
const supplier = await serve(() => ({ status: 201 }));

const edit = (file: string, change: (text: string) => string) =>
  writeFileSync(file, change(readFileSync(file, "utf8")));

/** A script has no terminal: this says what the person would have typed at each question. */
const answered = (script: string) =>
  script
    .replace(/ +#.*$/gm, "")
    .replace(/^vyre (module add|gate approve) (?!.*--yes).*$/gm, "$& --yes")
    .replace(/^vyre vault set /gm, "echo board-key-0123 | $&");

test("the steps of docs/writing.md lead to an approved post", async () => {
  const blocks = blocksOf("docs/writing.md");
  expect(blocks.map(({ info }) => info)).toEqual(["sh", "js fragment", "json", "json", "js fragment", "sh", "text"]);
  const [make = "", tool, entry = "", needs, newTest = "", use = ""] = blocks.map(({ code }) => code);
  const { dir, run } = user();

  await run(make);
  edit(join(dir, "notes/index.js"), (text) => text.replace(/start\(ctx\) \{\n/, (start) => start + tool));
  await expect(run("vyre module check notes")).rejects.toThrow("2 problems");

  edit(join(dir, "notes/module.json"), (text) => {
    const manifest = { ...JSON.parse(text), ...JSON.parse(`{${needs}}`) };
    manifest.does.tools.push(JSON.parse(entry));
    return JSON.stringify(manifest);
  });
  appendFileSync(join(dir, "notes/notes.test.js"), newTest);
  await run("vyre module test notes");

  await run(`vyre hosts map board.example ${board.url}`);
  expect(await run(answered(use), "notes")).toContain("201");
  expect(board.requests).toEqual(["POST /posts"]);
});

test("the steps of docs/running.md lead to an approved order", async () => {
  const { run } = user();
  await run(`ln -s '${join(ROOT, "examples")}' . && vyre hosts map api.flourco.example ${supplier.url}`);
  expect(await run(answered(blocksOf("docs/running.md")[0]?.code ?? ""))).toContain('"ordered": true');
  expect(supplier.requests).toEqual(["POST /orders"]);
});

test("the vyre commands of the README work in order", async () => {
  // These wait for a person or a client, or would reach outside.
  const UNATTENDED = /^(?!vyre (deck|mcp(?! config)|gate approve)|.*--(watch|follow))/;
  const lines = blocksOf("README.md")
    .filter(({ info }) => info === "sh")
    .map(({ code }) => code.split("\n").filter((line) => /^[^#]/.test(line)))
    .filter((block) => block.every((line) => /^(vyre|cd) /.test(line)))
    // The tests of published servers run that block, since it installs from npm.
    .filter(([first]) => !first?.startsWith("vyre mcp add"))
    .flat()
    .filter((line) => UNATTENDED.test(line));
  expect(lines).not.toEqual([]);
  await user().run(answered(lines.join("\n")));
});
