// @ts-check

/** Paperless is self-hosted, so the person points this name at theirs with `vyre hosts map`. */
const API = "https://paperless.example/api";
/** As base64, this much still fits in a tool's result. */
const MOST_BYTES = 2_900_000;
const TASK = "3f2b8c1e-5a47-4d09-9c63-7e1d2a4b6f80";

/** @type {(code: string, message: string) => Error} */
const refusal = (code, message) => Object.assign(new Error(message), { code });
/** @type {(body: unknown, headers?: Record<string, string>) => object} */
const answering = (body, headers) => ({ vault: { paperless: { body, headers } } });

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    /** @type {(path: string, init: RequestInit) => Promise<Response>} */
    async function paperless(path, init) {
      const headers = { authorization: ctx.vault.placeholder("paperless"), accept: "application/json; version=9" };
      const response = await ctx.http.fetch(`${API}/${path}`, { ...init, headers });
      if (response.ok) return response;
      const said = (await response.text()).slice(0, 300);
      if (response.status === 401)
        throw refusal("bad_token", "Paperless refused the token. Store another: vyre vault set receipts/paperless");
      if (response.status === 404) throw refusal("not_found", "Paperless has no such document or page");
      throw refusal("paperless_refused", `Paperless answered ${response.status}: ${said}`);
    }

    ctx.tool("receipts.upload", {
      description: "File a receipt. Paperless reads it in the background: ask receipts.status what became of it",
      input: {
        type: "object",
        required: ["title", "filename", "type", "base64"],
        additionalProperties: false,
        properties: {
          title: { type: "string", minLength: 1, maxLength: 128 },
          filename: { type: "string", pattern: '^[^/\\\\"\\r\\n]+$', maxLength: 200 },
          type: { type: "string", enum: ["application/pdf", "image/jpeg", "image/png", "image/webp"] },
          base64: { type: "string", minLength: 4, description: "The file, as padded base64 on one line" },
        },
      },
      examples: [
        {
          input: {
            title: "Flour, March",
            filename: "flour.pdf",
            type: "application/pdf",
            base64: "JVBERi0xLjQK4uPP0w==",
          },
          fakes: answering(JSON.stringify(TASK)),
        },
      ],
      async run({ title, filename, type, base64 }, { signal }) {
        const bytes = Buffer.from(base64, "base64");
        // Node skips what is not base64, which would file a damaged receipt.
        if (bytes.toString("base64") !== base64)
          throw refusal("bad_file", "give the file as padded base64 on one line");
        const body = new FormData();
        body.set("title", title);
        body.set("document", new Blob([bytes], { type }), filename);
        const response = await paperless("documents/post_document/", { method: "POST", body, signal });
        return { task: await response.json(), bytes: bytes.length };
      },
    });

    ctx.tool("receipts.status", {
      description: "Say whether an upload was filed. A duplicate, for one, fails only here",
      input: { type: "object", required: ["task"], properties: { task: { type: "string", format: "uuid" } } },
      examples: [{ input: { task: TASK }, fakes: answering([{ status: "SUCCESS", related_document: "7" }]) }],
      async run({ task }, { signal }) {
        const response = await paperless(`tasks/?${new URLSearchParams({ task_id: task })}`, { signal });
        const [found] = await response.json();
        if (!found) throw refusal("not_found", "Paperless knows no such upload");
        if (found.status === "SUCCESS") return { state: "filed", id: Number(found.related_document) };
        return ["FAILURE", "REVOKED"].includes(found.status)
          ? { state: "failed", why: found.result }
          : { state: "waiting" };
      },
    });

    ctx.tool("receipts.find", {
      description: "Search the archive's text. When more is true, ask for the next page",
      input: {
        type: "object",
        required: ["query"],
        properties: { query: { type: "string", minLength: 1 }, page: { type: "integer", minimum: 1 } },
      },
      examples: [{ input: { query: "flour" }, fakes: answering({ next: null, results: [{ id: 7, title: "Flour" }] }) }],
      async run({ query, page = 1 }, { signal }) {
        const response = await paperless(`documents/?${new URLSearchParams({ query, page: String(page) })}`, {
          signal,
        });
        /** @type {{ next: string | null, results: { id: number, title: string, created: string }[] }} */
        const { next, results } = await response.json();
        return { receipts: results.map(({ id, title, created }) => ({ id, title, created })), more: Boolean(next) };
      },
    });

    ctx.tool("receipts.download", {
      description: "Get a receipt as it was filed. For one over about 3 MB, ask for its thumbnail",
      input: {
        type: "object",
        required: ["id"],
        properties: { id: { type: "integer", minimum: 1 }, thumbnail: { type: "boolean" } },
      },
      examples: [{ input: { id: 7 }, fakes: answering("%PDF-1.4", { "content-type": "application/pdf" }) }],
      async run({ id, thumbnail }, { signal }) {
        const response = await paperless(`documents/${id}/${thumbnail ? "thumb/" : "download/?original=true"}`, {
          signal,
        });
        const bytes = await response.arrayBuffer();
        if (bytes.byteLength > MOST_BYTES)
          throw refusal("too_large", `it has ${bytes.byteLength} bytes. Ask again with thumbnail: true`);
        return { id, file: ctx.media(bytes, response.headers.get("content-type") ?? "application/octet-stream") };
      },
    });
  },
};
