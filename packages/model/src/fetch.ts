import { LIMITS } from "@vyre/contract";

async function readWhole(response: Response): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.bodyBytes) throw new Error(`the reply is over the limit of ${LIMITS.bodyBytes / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * The `fetch` that the client libraries are given. They take headers from the environment whatever they are told, so
 * theirs are replaced by `headers`. It follows no redirect, which would carry the key along, and it reads the body
 * itself, so that the library's timeout covers that too.
 */
export function fetchWithOnly(headers: Record<string, string>): typeof fetch {
  return async (url, init) => {
    const version = new Headers(init?.headers).get("anthropic-version");
    const response = await fetch(url, {
      ...init,
      redirect: "manual",
      headers: {
        accept: "application/json",
        "content-type": "application/json",
        ...(version && { "anthropic-version": version }),
        ...headers,
      },
    });
    const body = await readWhole(response);
    return new Response(body.length > 0 ? body : null, response);
  };
}
