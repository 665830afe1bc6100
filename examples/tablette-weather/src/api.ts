import type { ModuleContext } from "@tablette/module-sdk";
import { z } from "zod";

export const FORECAST_API = "https://api.open-meteo.com/v1/forecast";
export const PLACES_API = "https://geocoding-api.open-meteo.com/v1/search";

const Place = z.object({
  name: z.string(),
  country: z.string().optional(),
  latitude: z.number(),
  longitude: z.number(),
});
const Places = z.object({ results: z.array(Place).default([]) });
const Series = z.array(z.number().nullable());
const Forecast = z.object({
  daily: z.object({ time: z.array(z.string()), temperature_2m_min: Series, temperature_2m_max: Series }),
});

export interface ForecastQuery {
  latitude: number;
  longitude: number;
  days: number;
}

async function get(ctx: ModuleContext, endpoint: string, query: Record<string, string | number>): Promise<unknown> {
  const url = new URL(endpoint);
  for (const [key, value] of Object.entries(query)) url.searchParams.set(key, String(value));
  const start = ctx.now();
  const response = await ctx.fetch(url);
  ctx.trace("weather", start, `${response.status} ${url.pathname}`);
  if (!response.ok) throw new Error(`${url.host} answered ${response.status}`);
  return response.json();
}

export async function findPlaces(ctx: ModuleContext, name: string, count: number) {
  return Places.parse(await get(ctx, PLACES_API, { name, count })).results;
}

export async function readForecast(ctx: ModuleContext, { latitude, longitude, days }: ForecastQuery) {
  const { server, fahrenheit } = ctx.settings;
  const unit = fahrenheit === true ? "fahrenheit" : "celsius";
  const { daily } = Forecast.parse(
    await get(ctx, typeof server === "string" && server !== "" ? server : FORECAST_API, {
      latitude,
      longitude,
      forecast_days: days,
      daily: "temperature_2m_min,temperature_2m_max",
      temperature_unit: unit,
      timezone: "auto",
    }),
  );
  const { time, temperature_2m_min: lows, temperature_2m_max: highs } = daily;
  return { unit, days: time.map((date, index) => ({ date, low: lows[index] ?? null, high: highs[index] ?? null })) };
}
