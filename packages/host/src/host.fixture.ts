import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Caller, Manifest, ModuleContext } from "@vyre/contract";
import { createGate } from "@vyre/gate";
import { probeWall } from "@vyre/sandbox";
import { createServices } from "@vyre/services";
import { openDatabase } from "@vyre/store";
import { memoryKey, openVault } from "@vyre/vault";
import { onTestFinished } from "vitest";
import { createHost, type HostOptions, inProcess, type ModuleSource, sandboxed } from "./index.js";

export const PERSON: Caller = { who: "person", name: "cli" };
export const AGENT: Caller = { who: "agent", name: "kit" };
export const SECRET = "flour-key-0123456789abcdef";

const wall = await probeWall();
if (wall.kind === "none" && process.env.CI) throw new Error(`CI needs a wall: ${wall.reason}`);

export const manifestOf = (name: string, tools: (string | object)[], rest: Partial<Manifest> = {}) =>
  ({
    name,
    version: "1.0.0",
    vyre: "1",
    description: "A module under test.",
    ...rest,
    does: { tools: tools.map((tool) => (typeof tool === "string" ? { name: `${name}.${tool}` } : tool)) },
  }) as Manifest;

/** Registers tools by verb. It is also pasted into sandboxed modules, so it uses nothing from outside. */
export function tools(ctx: ModuleContext, runs: Record<string, (input: never, meta: never) => unknown>) {
  for (const [verb, run] of Object.entries(runs)) {
    ctx.tool(`${ctx.name}.${verb}`, { description: verb, examples: [], run: run as never });
  }
}

type HttpRequest = { method: string; url: string; headers: Record<string, string>; body?: string };

/** A host on real parts in memory. Only the network is fake: it records requests and answers as `network.answer` says. */
export function openHost(options: Partial<HostOptions> = {}) {
  const root = mkdtempSync(join(tmpdir(), "vyre-host-"));
  const db = openDatabase(":memory:");
  const gate = createGate({ db });
  const vault = openVault({ db, key: memoryKey() });
  const services = createServices({ state: db, activity: db, pushPolicy: {} });
  const network = {
    sent: [] as HttpRequest[],
    answer: async (_request: HttpRequest) => ({ status: 200, headers: {} as Record<string, string>, body: "{}" }),
  };
  async function transport(hop: Request) {
    const { method, url } = hop;
    const request = {
      method,
      url,
      headers: Object.fromEntries(hop.headers),
      ...(hop.body && { body: await hop.text() }),
    };
    network.sent.push(request);
    const { body, ...head } = await network.answer(request);
    return new Response(body ? Buffer.from(body) : null, head);
  }
  const hosts: ReturnType<typeof createHost>[] = [];
  function reopen() {
    const timing = { startMs: 20_000, ...options.timing };
    hosts.push(createHost({ gate, vault, services, ...options, timing, edges: { transport, ...options.edges } }));
    return hosts.at(-1) as (typeof hosts)[0];
  }
  onTestFinished(async () => {
    for (const host of hosts) await host.close();
    services.close();
    db.close();
    rmSync(root, { recursive: true, force: true });
  });

  const folders = (name: string) => ({ dir: join(root, "code", name), data: join(root, "data", name) });

  const kit = {
    host: reopen(),
    reopen,
    gate,
    vault,
    services,
    network,
    root,
    log: (name: string) => services.logs.read(name).map(({ message }) => message),
    /** A module that runs in the test's process. */
    local: (manifest: Manifest, start: (ctx: ModuleContext) => unknown): ModuleSource => ({
      manifest,
      ...folders(manifest.name),
      launch: inProcess({ module: { start: start as never } }),
    }),
    /** A module that runs in the sandbox. `body` is the text of its `start`. */
    walled(manifest: Manifest, body: string, { files = {}, limits = {} } = {}): ModuleSource {
      const { dir, data } = folders(manifest.name);
      mkdirSync(dir, { recursive: true });
      const entry = `${tools}\nexport default { async start(ctx) { ${body} } };`;
      for (const [name, text] of Object.entries({ "index.js": entry, ...files })) writeFileSync(join(dir, name), text);
      return { manifest, dir, data, launch: sandboxed({ wall, limits, trusted: !hasWall }) };
    },
  };
  /** A module over one of `LINKS`. `start` is pasted into the sandbox, so it may use nothing from outside but `tools`. */
  function over(link: string, manifest: Manifest, start: (ctx: ModuleContext) => unknown): ModuleSource {
    const text = start.toString().replace(/\(0,\s*__vi\w+\.tools\)|__vi\w+\.tools/, "tools");
    return link === LINKS[0] ? kit.local(manifest, start) : kit.walled(manifest, `(${text})(ctx)`);
  }
  return { ...kit, over };
}

export const LINKS = ["in this process", "in the sandbox"];

export const hasWall = wall.kind !== "none";
