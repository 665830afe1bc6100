import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";

const PHOTO = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const receipt = { title: "Flour", filename: "café.png", type: "image/png", base64: PHOTO.toString("base64") };
const task = "3f2b8c1e-5a47-4d09-9c63-7e1d2a4b6f80";

async function open(t, paperless) {
  const h = await testModule(new URL(".", import.meta.url), { vault: { paperless } });
  t.after(() => h.stop());
  return h;
}

test("an agent's upload waits for the person, and then sends every byte of the file", async (t) => {
  const forms = [];
  const h = await open(t, async ({ headers, body }) => {
    forms.push(await new Response(body, { headers }).formData());
    return { body: JSON.stringify(task) };
  });
  const { held } = await h.call("receipts.upload", receipt, { who: "agent" });
  assert.deepEqual(forms, []);
  assert.deepEqual(await h.approve(held), { data: { task, bytes: 256 } });
  const file = forms[0].get("document");
  assert.deepEqual([file.name, Buffer.from(await file.arrayBuffer())], ["café.png", PHOTO]);
});

test("damaged base64 is refused, and nothing is sent", async (t) => {
  const h = await open(t, () => assert.fail("it was sent"));
  assert.equal(
    (await h.call("receipts.upload", { ...receipt, base64: "data:image/png;base64,AAAA" })).error.code,
    "bad_file",
  );
});

test("an upload that Paperless turns down later says why", async (t) => {
  const h = await open(t, { body: [{ status: "FAILURE", result: "It is a duplicate" }] });
  assert.deepEqual((await h.call("receipts.status", { task })).data, { state: "failed", why: "It is a duplicate" });
});

test("a download is media, and one that is too large points to the thumbnail", async (t) => {
  const headers = { "content-type": "image/png" };
  const h = await open(t, ({ url }) => ({ headers, body: url.endsWith("/thumb/") ? PHOTO : Buffer.alloc(3e6) }));
  assert.equal((await h.call("receipts.download", { id: 7 })).error.code, "too_large");
  const { file } = (await h.call("receipts.download", { id: 7, thumbnail: true })).data;
  assert.deepEqual(file, h.ctx.media(PHOTO, "image/png"));
});
