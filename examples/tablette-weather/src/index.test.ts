import { createTestContext, moduleWarnings, validateModules } from "@tablette/module-sdk";
import { expect, test } from "vitest";
import { weatherModule } from "./index.js";

const call = { toolCallId: "1", messages: [] };
const point = { latitude: 48.85, longitude: 2.35, days: 1 };
const daily = { time: ["2026-01-15"], temperature_2m_min: [1], temperature_2m_max: [6] };

test("the descriptor is valid", () => {
  expect([...validateModules([weatherModule]), ...moduleWarnings([weatherModule])]).toEqual([]);
});

test("in Build mode a forecast can be saved to the workspace", async () => {
  const ctx = createTestContext({ mode: "build", fetch: async () => Response.json({ daily }) });
  await weatherModule.createTools(ctx).weather_save?.execute?.(point, call);
  expect(await ctx.workspace.readFile("forecast.csv")).toBe("date,low,high,unit\n2026-01-15,1,6,celsius\n");
});

test("a failure of the service reaches the model as text", async () => {
  const ctx = createTestContext({ fetch: async () => new Response("", { status: 503 }) });
  const answer = await weatherModule.createTools(ctx).weather_forecast?.execute?.(point, call);
  expect(answer).toBe("error: api.open-meteo.com answered 503");
});
