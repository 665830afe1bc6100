import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { interleaved, milliseconds } from "../measure.js";
import { CREDENTIAL, makeHome } from "../sides/home.js";
import { openVendor, startVendor } from "../sides/vendor.js";
import type { Group } from "./group.js";

const [HOST] = CREDENTIAL.hosts as [string];

const MANIFEST = {
  name: "reader",
  version: "0.1.0",
  vyre: "1",
  description: "Reads from a vendor, many times.",
  does: { tools: [{ name: "reader.read" }] },
  needs: { credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "read stock" }] },
};

const CODE = `export default {
  start(ctx) {
    const read = async (path) => Number((await ctx.vault.request("supplier", { url: "https://${HOST}" + path })).status === 200);
    let ok = 0;
    let all;
    ctx.tool("reader.read", {
      description: "Read",
      examples: [{ input: { count: 1 } }],
      async run({ count, atOnce }) {
        if (!atOnce) for (ok = 0; ok < count && (await read("/")); ) ok++;
        else if (!all) all = Promise.all(Array.from({ length: count }, () => read("/large"))).then((each) => (ok = each.filter(Boolean).length));
        // Four gigabytes can take longer than one call may.
        return { ok: atOnce ? await Promise.race([all, new Promise((later) => setTimeout(later, 5000, "more"))]) : ok };
      },
    });
  },
};
`;

/** Reads by the whole way out, with a key: from the sandbox, through the daemon, to a vendor over TLS. */
export const wire: Group = async (stage) => {
  const source = stage.folder("reader");
  const { origin, env } = await openVendor(stage);
  const plain = startVendor(stage, ["fetch", origin], { ...stage.env, ...env });

  writeFileSync(join(source, "module.json"), JSON.stringify(MANIFEST));
  writeFileSync(join(source, "index.js"), CODE);
  const { client, restart } = await makeHome(stage, 1);
  await client.request("module.add", { id: (await client.request("module.stage", { source })).id });
  await client.request("vault.set", { ...CREDENTIAL, module: "reader" });
  await client.request("hosts.map", { host: HOST, origin });
  await client.request("network.seen", { env });
  const daemon = await restart();

  async function read(count: number, atOnce = false): Promise<void> {
    const answer = JSON.stringify(await client.request("call", { tool: "reader.read", input: { count, atOnce } }));
    if (answer.includes('"ok":"more"')) return read(count, atOnce);
    if (!answer.includes(`"ok":${count}`)) throw new Error(`not every read succeeded: ${answer}`);
  }
  const times = await interleaved(
    { rounds: 11, warmUps: 5 },
    {
      ours: () => milliseconds(() => read(200)),
      base: () => milliseconds(() => plain.send(200) && once(plain, "message")),
    },
  );
  await read(1000, true);
  const peak = Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${daemon}/status`, "utf8"))?.[1]) / 1024;
  await client.down();
  return [
    { measure: "200 reads in turn over TLS, against plain fetch", unit: "ms", ...times, target: { atMost: 2 } },
    {
      measure: "Daemon's peak, 1,000 reads of 3.8 MB at once, of 400 MB",
      unit: "MB",
      ours: peak,
      base: 400,
      target: { atMost: 1 },
    },
  ];
};
