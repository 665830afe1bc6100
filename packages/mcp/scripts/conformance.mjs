// Runs the MCP conformance suite against the HTTP handler on loopback. Build first; the suite needs Node 22.
// It exits 1 unless every scenario passes or is explained in conformance-gaps.mjs.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { createMcpServer } from "@vyre/mcp";
import { GAPS } from "./conformance-gaps.mjs";
import { host } from "./conformance-host.mjs";

const SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12";

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(`${SUITE} needs Node 22 or later, and this is ${process.version}.`);
  process.exit(2);
}

const token = randomUUID();
const mcp = createMcpServer(host, { capabilities: () => ({ modules: [] }) });
const handle = mcp.http({ token });
const server = serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request) {
    // The suite cannot send a token. The Host and Origin checks see its requests as they are.
    request.headers.set("authorization", `Bearer ${token}`);
    return handle(request);
  },
});
await once(server, "listening");

/** Runs every scenario of one revision, and gives the checks of each. */
async function run(revision) {
  const folder = mkdtempSync(join(tmpdir(), "vyre-conformance-"));
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const args = ["server", "--url", url, "--suite", "all", "--spec-version", revision, "--output-dir", folder];
  const stdio = ["ignore", "ignore", "inherit"];
  await once(spawn("npx", ["--yes", "--loglevel=error", SUITE, ...args], { cwd: folder, stdio }), "exit");
  const scenarios = readdirSync(folder).map((entry) => ({
    name: entry.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""),
    checks: JSON.parse(readFileSync(join(folder, entry, "checks.json"), "utf8")),
  }));
  rmSync(folder, { recursive: true });
  return scenarios;
}

function verdict({ name, checks }, revision) {
  const gap = GAPS.find((each) => each.scenarios.test(name) && (each.revision ?? revision) === revision);
  const faults = checks.filter(({ status }) => status === "FAILURE");
  const unexplained = faults.filter(({ id }) => !gap || (gap.checks && !gap.checks.test(id)));
  for (const { id, errorMessage } of unexplained) console.error(`${name}: ${id}: ${errorMessage}`);
  if (unexplained.length > 0) return "Failed";
  return gap?.why ?? (checks.some(({ status }) => status === "SUCCESS") ? "Passed" : "Failed");
}

for (const revision of ["2025-11-25", "2026-07-28"]) {
  const scenarios = await run(revision);
  const groups = Map.groupBy(scenarios, (scenario) => verdict(scenario, revision));
  console.log(`${revision}: ${scenarios.length} scenarios`);
  for (const [heading, group] of groups) {
    console.log(`  ${heading}: ${group.length}\n    ${group.map(({ name }) => name).join(", ")}`);
  }
  if (groups.has("Failed") || !groups.has("Passed")) process.exitCode = 1;
}

await mcp.close();
server.close().closeAllConnections();
