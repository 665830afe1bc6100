import { randomBytes } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { example } from "../src/cli.fixture.js";
import { openHome } from "./home.fixture.js";
import { openStandIn, type Reply, type Seen } from "./stand-in.fixture.js";

const TOKEN = "Token 0123456789abcdef0123456789abcdef01234567";
const TASK = "3f2b8c1e-5a47-4d09-9c63-7e1d2a4b6f80";
const filed: File[] = [];

async function paperless({ method, url, headers, bytes }: Seen): Promise<Reply> {
  if (headers.authorization !== TOKEN) return { status: 401 };
  if (method === "POST" && url === "/api/documents/post_document/") {
    const form = await new Response(bytes, { headers: { "content-type": String(headers["content-type"]) } }).formData();
    filed.push(form.get("document") as File);
    return { headers: { "content-type": "application/json" }, body: JSON.stringify(TASK) };
  }
  if (url === `/api/tasks/?task_id=${TASK}`) return { body: [{ status: "SUCCESS", related_document: "1" }] };
  if (url !== "/api/documents/1/download/?original=true") return { status: 404 };
  return { headers: { "content-type": filed[0].type }, body: Buffer.from(await filed[0].arrayBuffer()) };
}

const home = openHome();
const archive = await openStandIn(paperless);
afterAll(async () => {
  await home.close();
  archive.close();
});

test("a 2 MB photo goes up after one approval, and comes back to an agent as the same image", async () => {
  await home.install(example("modules/receipts"));
  await home.request("hosts.map", { host: "paperless.example", origin: archive.origin });
  await home.must("vault set receipts/paperless", { stdin: TOKEN });
  const kit = await home.agent();
  const base64 = randomBytes(2 * 2 ** 20).toString("base64");
  const receipt = { title: "Flour,\nMarch", filename: "reçu 3.jpg", type: "image/jpeg", base64 };

  const { held } = Object((await kit.callTool({ name: "receipts_upload", arguments: receipt })).structuredContent);
  expect(archive.received).toEqual([]);
  expect(await home.request("gate.approve", { id: held })).toMatchObject({ data: { task: TASK } });
  expect(filed.map(({ name }) => name)).toEqual([receipt.filename]);
  expect(await home.call("receipts.status", { task: TASK })).toEqual({ data: { state: "filed", id: 1 } });

  const { content } = await kit.callTool({ name: "receipts_download", arguments: { id: 1 } });
  const images = content.filter(({ type }) => type === "image");
  expect(images.map(({ mimeType, data }) => [mimeType, data === base64])).toEqual([["image/jpeg", true]]);
});
