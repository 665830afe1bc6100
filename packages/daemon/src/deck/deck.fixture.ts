import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createClient } from "../socket/client.js";
import { startDaemon } from "../start.js";

type Headers = Record<string, string | undefined>;

/** A real daemon with a one-line page, a clock to move, and a browser's way of talking to it. */
export async function openDeck() {
  const root = mkdtempSync(join(tmpdir(), "vyre-deck-"));
  const [home, page] = [join(root, "home"), join(root, "page")];
  mkdirSync(page);
  writeFileSync(join(page, "index.html"), "<h1>Deck</h1>");
  const clock = { now: Date.now() };
  const start = (rescue = false) => startDaemon({ home, rescue, deck: page, keychain: false, now: () => clock.now });
  let daemon = await start();
  onTestFinished(async () => {
    await daemon.close();
    rmSync(root, { recursive: true, force: true });
  });
  const client = createClient({ home });
  const { origin, host, port } = new URL((await client.request("deck.link", {})).url);

  /** With a body it is a POST. `fetch` would not let a test choose the Host. */
  function open(path: string, given: Headers = {}, body?: string): Promise<IncomingMessage> {
    const headers = Object.fromEntries(Object.entries({ host, ...given }).filter(([, value]) => value !== undefined));
    const method = body === undefined ? "GET" : "POST";
    return new Promise((resolve, reject) =>
      request({ host: "127.0.0.1", port, path, method, headers, agent: false }, resolve).on("error", reject).end(body),
    );
  }
  async function get(path: string, headers?: Headers) {
    const response = await open(path, headers);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  async function post(name: string, input: unknown, headers: Headers = {}) {
    const response = await open(`/api/${name}`, { origin, ...headers }, JSON.stringify(input));
    return { status: response.statusCode, headers: response.headers, ...JSON.parse(await text(response)) };
  }
  const newKey = async () => (await client.request("deck.link", {})).url.split("/").at(-1);

  /** The headers that a signed-in page sends. */
  async function signIn() {
    const { headers, result } = await post("sign-in", { key: await newKey() });
    return { origin, cookie: headers["set-cookie"][0].split(";")[0] as string, "x-vyre-proof": result.proof as string };
  }
  /** With `damage`, the daemon comes back as one that was started for a restore. */
  async function restart(damage?: () => void): Promise<void> {
    await daemon.close();
    damage?.();
    daemon = await start(Boolean(damage));
  }
  return { root, home, page, clock, client, origin, port, open, get, post, newKey, signIn, restart };
}
