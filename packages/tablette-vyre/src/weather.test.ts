import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { conformModule } from "@vyre/testing";
import { expect, test } from "vitest";
import { generateRegistry, importTablette } from "./index.js";
import { FAULTLESS, folderOf, install, load, WEATHER } from "./package.fixture.js";
import { serve } from "./served.fixture.js";

const imported = await importTablette(WEATHER, { ...load, out: join(folderOf(), "weather") });
const manifest = JSON.parse(readFileSync(join(imported.dir, "module.json"), "utf8"));

const daily = { time: ["2026-01-15"], temperature_2m_min: [1], temperature_2m_max: [6] };
const forecast = { name: "weather_forecast", arguments: { latitude: 48.85, longitude: 2.35 } };
const refusal = (code: string) => ({
  isError: true,
  content: [{ text: expect.stringMatching(`^${code}: .*forecast.example`) }],
});

test("the example has no finding as a package or as a module, and conforms", async () => {
  expect(imported).toMatchObject({
    findings: FAULTLESS,
    network: ["api.open-meteo.com", "geocoding-api.open-meteo.com"],
    leftOut: [{ what: "the Surface" }],
  });
  expect(await conformModule(imported.dir)).toEqual([]);
});

test("it appears in a generated registry that type-checks", () => {
  const dir = folderOf({
    "package.json": {
      type: "module",
      dependencies: { "@tablette/module-weather": "0.1.0", "@tablette/module-sdk": "*" },
    },
    "tsconfig.json": { compilerOptions: { strict: true, noEmit: true, module: "nodenext", types: [] } },
  });
  install(dir, "@tablette/module-weather", WEATHER);
  install(dir, "@tablette/module-sdk", join(WEATHER, "node_modules/@tablette/module-sdk"));
  expect(generateRegistry(dir).modules).toEqual([{ package: "@tablette/module-weather", id: "weather" }]);
  const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
  expect(spawnSync(process.execPath, [tsc, "-p", dir], { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("it answers an MCP client from inside the sandbox, and a server that it did not declare is refused", async () => {
  const requests: string[] = [];
  const { client, services } = await serve(imported.dir, manifest, (request, response) => {
    requests.push(request.url ?? "");
    response.end(JSON.stringify({ daily }));
  });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["weather_forecast", "weather_places", "weather_save"]),
  );
  expect((await client.callTool(forecast)).structuredContent).toEqual({
    unit: "celsius",
    days: [{ date: "2026-01-15", low: 1, high: 6 }],
  });
  expect(await client.callTool({ ...forecast, name: "weather_save" })).toMatchObject({
    content: [{ text: "saved 1 days to forecast.csv" }],
  });

  services.settings.set(manifest.settings[1], "https://forecast.example/v1/forecast");
  expect(await client.callTool(forecast)).toMatchObject(refusal("undeclared_source"));
  expect(requests).toEqual(
    Array(2).fill(expect.stringContaining("/v1/forecast?latitude=48.85&longitude=2.35&forecast_days=3")),
  );
});

test("the host itself refuses a redirect to an undeclared host, which the module's own code never sees", async () => {
  let requests = 0;
  const { client } = await serve(imported.dir, manifest, (_, response) => {
    requests += 1;
    response.writeHead(302, { location: "https://forecast.example/" }).end();
  });
  expect(await client.callTool(forecast)).toMatchObject(refusal("undeclared"));
  expect(requests).toBe(1);
});
