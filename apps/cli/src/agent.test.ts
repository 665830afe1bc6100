import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ended, example, moduleFiles, openCli, TRUST } from "./cli.fixture.js";

const cli = openCli();
const NOISY = `
  console.log("printed at start");
  const timer = setInterval(() => {}, 60_000);
  for (const name of ["noisy.say", "noisy.other"]) {
    ctx.tool(name, { description: "Say it", examples: [{ input: {} }], run: () => (console.log("printed in run"), { ok: true }) });
  }
  return { stop: () => clearInterval(timer) };`;

beforeAll(async () => {
  const files = moduleFiles(
    "noisy",
    { does: { tools: ["say", "other"].map((verb) => ({ name: `noisy.${verb}` })) } },
    NOISY,
  );
  cli.write({ ...files, "noisy/index.js": `console.log("printed at import");${files["noisy/index.js"]}` });
  await cli.add("noisy");
});
afterAll(cli.close);

test("a module's prints stay out of MCP, and vyre mcp ends with its input though the module keeps a timer", async () => {
  const child = cli.start(["mcp"]);
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "kit", version: "1" } };
  const messages = [
    { id: 1, method: "initialize", params: hello },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "noisy_say", arguments: {} } },
  ];
  child.stdin.write(messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""));
  const exit = once(child, "close");
  const answers = [];
  for await (const line of createInterface(child.stdout)) if (answers.push(JSON.parse(line)) === 2) child.stdin.end();
  expect(answers).toMatchObject([{ id: 1 }, { id: 2, result: { structuredContent: { ok: true } } }]);
  expect(await exit).toEqual([0, null]);
  await expect
    .poll(async () => (await cli.run("logs noisy")).out, { timeout: 10_000 })
    .toMatch(/printed at import.*printed in run/s);
});

test("when vyre mcp cannot serve, it says why on stderr alone", async () => {
  const child = cli.start(["mcp", "--agnet", "kit"]);
  expect(await ended(child)).toEqual({ code: 2, out: "", err: expect.stringContaining("--agent") });
});

test("a profile narrows what an agent sees and can call", async () => {
  cli.write({ "home/profiles/reader/profile.yml": "allow: [noisy.say, noisy.typo]" });
  const reader = await cli.agent("--profile", "reader");
  expect((await reader.listTools()).tools.map(({ name }) => name)).toEqual(["noisy_say"]);
  const refused = await reader.callTool({ name: "noisy_other", arguments: {} }).catch(() => ({ isError: true }));
  expect(refused.isError).toBe(true);
  expect((await cli.must("profile list")).profiles).toMatchObject([{ name: "reader" }]);
  expect((await cli.run("profile show reader")).out).toMatch(/allows +noisy.say\nmatch nothing +noisy.typo/);
});

test("the snippet of mcp config starts this CLI on this home with no PATH, after a restore too", async () => {
  const fresh = openCli();
  onTestFinished(fresh.close);
  const { text, written } = await fresh.must("mcp config cursor --agent juno --write");
  expect(written).toEqual({ file: join(fresh.root, ".cursor/mcp.json"), changed: true });
  expect(JSON.parse(readFileSync(written.file, "utf8"))).toEqual(JSON.parse(text));
  const { command, args } = JSON.parse(text).mcpServers.vyre;
  expect(args).toEqual(["mcp", "--agent", "juno"]);
  await fresh.must("backup home.vyre");
  await fresh.must("restore home.vyre --yes");
  const status = JSON.parse(execFileSync(command, ["status", "--json"], { env: { PATH: "/none" }, encoding: "utf8" }));
  expect(status).toMatchObject({ home: fresh.home });
});

test.runIf(process.platform === "linux")("the daemon is no descendant of the vyre mcp that started it", async () => {
  const fresh = openCli();
  onTestFinished(fresh.close);
  const agent = await fresh.agent();
  await agent.listTools();
  const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${(await fresh.must("status")).pid}/status`, "utf8"))?.[1];
  expect(readFileSync(`/proc/${parent}/cmdline`, "utf8")).not.toMatch(/vyre\.js\0mcp|daemon\.js/);
});

test("several problems come a line each", async () => {
  cli.write(moduleFiles("faulty", { version: "one", description: 7 }, ""));
  const { err } = await cli.run("module add faulty --yes");
  expect(err).toMatch(/^ {2}.*version/m);
  expect(err).toMatch(/^ {2}.*description/m);
  expect(err).not.toContain("\\n");
});

test("ten commands at once share one daemon", async () => {
  const fresh = openCli();
  onTestFinished(fresh.close);
  const all = await Promise.all(Array.from({ length: 10 }, () => fresh.must("up")));
  expect([...new Set(all.map(({ pid }) => pid))]).toEqual([(await fresh.must("status")).pid]);
});

test("a Tablette package is checked, listed, imported and added, and reads only the hosts that it declared", async () => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.end(JSON.stringify({ daily: { time: ["2026-01-15"], temperature_2m_min: [1], temperature_2m_max: [6] } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const weather = example("tablette-weather");

  expect(await cli.json(["tablette", "check", weather, ...TRUST])).toMatchObject({ exit: 0, ok: true, problems: [] });
  cli.write({ "app/package.json": { dependencies: { "@tablette/module-weather": "0.1.0" } } });
  mkdirSync(join(cli.root, "app/node_modules/@tablette"), { recursive: true });
  symlinkSync(weather, join(cli.root, "app/node_modules/@tablette/module-weather"));
  expect(await cli.json("tablette registry app --check")).toMatchObject({ exit: 1, status: "stale" });
  expect(await cli.json("tablette registry app")).toMatchObject({ exit: 0, modules: [{ id: "weather" }] });

  const imported = await cli.run(["tablette", "import", weather, "--out", "weather", ...TRUST]);
  expect(imported).toMatchObject({ code: 0, out: expect.stringMatching(/Left out +the Surface/) });
  expect(await cli.json("module test weather")).toMatchObject({ ok: true, failures: [] });
  await cli.add("weather");
  for (const host of ["api.open-meteo.com", "forecast.example"]) await cli.must(`hosts map ${host} ${origin}`);

  const kit = await cli.agent();
  const forecast = () => kit.callTool({ name: "weather_forecast", arguments: { latitude: 48.85, longitude: 2.35 } });
  expect((await forecast()).structuredContent).toMatchObject({ days: [{ low: 1, high: 6 }] });
  const { settings } = await cli.must("settings list weather");
  await cli.must(`settings set ${settings[1].key} https://forecast.example/v1/forecast`);
  expect(await forecast()).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(/^undeclared/) }] });
  expect(requests).toHaveLength(1);
});
