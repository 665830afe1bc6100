import type { Manifest } from "@vyre/contract";

/** The module that `new` writes: a list of notes, with one tool of each common kind. */
export function sampleManifest(name: string, ts: boolean): Manifest {
  return {
    $schema: "./.vyre/schema.json",
    name,
    version: "0.1.0",
    vyre: "1",
    description: "Keeps a list of short notes.",
    ...(ts && { main: "dist/index.js" }),
    does: {
      tools: [
        { name: `${name}.add`, summary: "keep a note", reach: "anyone" },
        { name: `${name}.list`, summary: "list the notes", reach: "anyone" },
        { name: `${name}.clear`, summary: "delete every note", reach: "asked" },
      ],
      commands: [
        { verb: "add", tool: `${name}.add`, summary: "keep a note", args: ["text"] },
        { verb: "list", tool: `${name}.list`, summary: "list the notes" },
      ],
    },
    watches: { emits: [`${name}.added`] },
  };
}

/** The entry file's object. It needs no annotation, so it is the same in JavaScript and TypeScript. */
function sampleObject(name: string): string {
  const table = `${name.replaceAll("-", "_")}_notes`;
  return `{
  start(ctx) {
    // An idle module is stopped, so state belongs in the store. To change a table, add a step.
    ctx.store.migrate(["CREATE TABLE ${table} (id INTEGER PRIMARY KEY, text TEXT NOT NULL)"]);
    const { db } = ctx.store;

    ctx.tool("${name}.add", {
      description: "Keep a short note",
      input: {
        type: "object",
        required: ["text"],
        additionalProperties: false,
        properties: { text: { type: "string", minLength: 1, maxLength: 500 } },
      },
      examples: [{ input: { text: "Juniper Studio collects at nine" } }],
      run({ text }) {
        const id = Number(db.prepare("INSERT INTO ${table} (text) VALUES (?)").run(text).lastInsertRowid);
        // Every module can read an event, so it carries the id and not the words.
        ctx.events.emit("${name}.added", { id });
        return { id };
      },
    });

    ctx.tool("${name}.list", {
      description: "List the newest hundred notes",
      examples: [{ input: {} }],
      run: () => ({ notes: db.prepare("SELECT id, text FROM ${table} ORDER BY id DESC LIMIT 100").all() }),
    });

    // Its reach in module.json is "asked": an agent may call it only when the person asked for that.
    ctx.tool("${name}.clear", {
      description: "Delete every note",
      examples: [{ input: {} }],
      run: () => ({ deleted: Number(db.prepare("DELETE FROM ${table}").run().changes) }),
    });
  },
}`;
}

export const sampleJavaScript = (name: string): string =>
  `/** @type {import("@vyre/module-sdk").Module} */\nexport default ${sampleObject(name)};\n`;

export const sampleTypeScript = (name: string): string =>
  `import type { Module } from "@vyre/module-sdk";\n\nexport default ${sampleObject(name)} satisfies Module;\n`;

/** What the build makes of the TypeScript, so that the module runs before anything is installed. */
export const sampleBuilt = (name: string): string => `export default ${sampleObject(name)};\n`;

export const sampleTest = (name: string): string => `import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";

const DIR = new URL(".", import.meta.url);

test("${name}.add keeps a note, and announces only its id", async (t) => {
  const h = await testModule(DIR);
  t.after(() => h.stop());
  assert.deepEqual(await h.call("${name}.add", { text: "Order rye" }, { who: "agent" }), { data: { id: 1 } });
  assert.deepEqual(h.events[0].payload, { id: 1 });
  assert.equal((await h.call("${name}.add", { text: "" })).error.code, "bad_input");
});

test("${name}.list gives the newest note first", async (t) => {
  const h = await testModule(DIR);
  t.after(() => h.stop());
  await h.call("${name}.add", { text: "Order rye" });
  await h.call("${name}.add", { text: "Call alex" });
  const { data } = await h.call("${name}.list");
  assert.deepEqual(data.notes, [
    { id: 2, text: "Call alex" },
    { id: 1, text: "Order rye" },
  ]);
});

test("${name}.clear runs for an agent only when the person asked", async (t) => {
  const h = await testModule(DIR);
  t.after(() => h.stop());
  await h.call("${name}.add", { text: "Order rye" });
  assert.equal((await h.call("${name}.clear", {}, { who: "agent" })).error.code, "not_asked");
  assert.deepEqual(await h.call("${name}.clear", {}, { who: "agent", asked: true }), { data: { deleted: 1 } });
});
`;
