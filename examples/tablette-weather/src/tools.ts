import type { ModuleContext, ModuleTools } from "@tablette/module-sdk";
import { tool } from "ai";
import { z } from "zod";
import { findPlaces, readForecast } from "./api.js";

const ForecastInput = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
  days: z.number().int().min(1).max(16).default(3).describe("How many days, starting today"),
});

/** Tablette's tools report a failure as text, which the model can read and act on. */
const asText = (thrown: unknown): string => `error: ${thrown instanceof Error ? thrown.message : thrown}`;

export function createTools(ctx: ModuleContext): ModuleTools {
  const tools: ModuleTools = {
    weather_places: tool({
      description: "Find places by name, with their coordinates",
      inputSchema: z.object({ name: z.string().min(2), count: z.number().int().min(1).max(20).default(5) }),
      execute: ({ name, count }) => findPlaces(ctx, name, count).then((places) => ({ places }), asText),
    }),
    weather_forecast: tool({
      description: "Read the daily low and high temperature at a point",
      inputSchema: ForecastInput,
      execute: (query) => readForecast(ctx, query).catch(asText),
    }),
  };

  const { workspace } = ctx;
  if (ctx.mode === "build" && workspace) {
    tools.weather_save = tool({
      description: "Save the forecast for a point to forecast.csv in the workspace",
      inputSchema: ForecastInput,
      async execute(query) {
        try {
          const { unit, days } = await readForecast(ctx, query);
          const rows = days.map(({ date, low, high }) => [date, low, high, unit].join(","));
          await workspace.writeFile("forecast.csv", `${["date,low,high,unit", ...rows].join("\n")}\n`);
          return `saved ${rows.length} days to forecast.csv`;
        } catch (thrown) {
          return asText(thrown);
        }
      },
    });
  }
  return tools;
}
