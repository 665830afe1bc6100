import { expect, test } from "vitest";
import { type HttpRequest, hostMatches, send } from "./index.js";

const A = "https://a.juniper.example";
const B = "https://b.juniper.example";

function run(method: string, redirects: Record<string, [status: number, location: string]>, url = `${A}/`) {
  const hops: HttpRequest[] = [];
  const headers = { accept: "text/xml", "x-note": "kit", "content-type": "text/plain" };
  const answer = send(
    async (hop) => {
      hops.push(hop);
      const [status = 200, location = ""] = redirects[hop.url] ?? [];
      return { status, headers: { location }, body: hop.url };
    },
    { method, url, headers, ...(method === "POST" && { body: "25 kg" }) },
    {
      allow: (next) => hostMatches("*.juniper.example", next),
      attach: (hop) => ({ ...hop, headers: { ...hop.headers, authorization: "key" } }),
    },
  );
  return { hops, answer };
}

test("the first hop is checked too", async () => {
  const { hops, answer } = run("GET", {}, "https://kit.example/");
  await expect(answer).rejects.toMatchObject({ code: "denied" });
  expect(hops).toEqual([]);
});

test("a credential follows a redirect within its origin, and never again once it has left", async () => {
  const { hops, answer } = run("GET", {
    [`${A}/`]: [301, "/1"],
    [`${A}/1`]: [307, `${B}/2`],
    [`${B}/2`]: [302, `${A}/3`],
  });
  expect((await answer).body).toBe(`${A}/3`);
  expect(hops.map(({ headers }) => headers.authorization)).toEqual(["key", "key", undefined, undefined]);
  expect(hops[2]?.headers).toEqual({ accept: "text/xml" });
});

test.each([
  ["https://kit.example/", "denied"],
  ["http://a.juniper.example/", "denied"],
  ["https://10.0.0.1/", "denied"],
  ["https://", "failed"],
])("a redirect to %s is %s", async (location, code) => {
  const { hops, answer } = run("GET", { [`${A}/`]: [302, location] });
  await expect(answer).rejects.toMatchObject({ code, message: expect.stringContaining("redirected") });
  expect(hops).toHaveLength(1);
});

test("a loop ends at the limit", async () => {
  const { hops, answer } = run("GET", { [`${A}/`]: [302, "/"] });
  await expect(answer).rejects.toMatchObject({ code: "limit" });
  expect(hops).toHaveLength(6);
});

test.each([301, 302, 307, 308])("a write that gets %i is not repeated", async (status) => {
  const { hops, answer } = run("POST", { [`${A}/`]: [status, "/1"] });
  expect((await answer).status).toBe(status);
  expect(hops).toHaveLength(1);
});

test("a write's 303 is followed by a GET with no body", async () => {
  const { hops, answer } = run("POST", { [`${A}/`]: [303, "/1"] });
  await answer;
  expect(hops[1]).toEqual({
    method: "GET",
    url: `${A}/1`,
    headers: { accept: "text/xml", "x-note": "kit", authorization: "key" },
  });
});

test("a write that landed is not reported as denied because of its 303", async () => {
  expect((await run("POST", { [`${A}/`]: [303, "https://kit.example/"] }).answer).status).toBe(303);
});
