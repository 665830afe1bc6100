import type { StudioModule } from "@tablette/module-sdk";
import { lazy } from "react";
import { FORECAST_API, PLACES_API } from "./api.js";
import { prompt } from "./prompts.js";
import { createTools } from "./tools.js";

const credit = "Weather data by Open-Meteo.com (CC BY 4.0)";
const terms = {
  auth: "none",
  cors: true,
  methods: ["GET"],
  license: "CC BY 4.0",
  licenseUrl: "https://creativecommons.org/licenses/by/4.0/",
};

export const weatherModule: StudioModule = {
  id: "weather",
  label: "Weather",
  description: "Finds places and reads their daily forecast from Open-Meteo.",
  version: "0.1.0",
  docs: "/modules/weather",
  modes: ["sketch", "build"],
  defaultEnabled: true,
  dataSources: [
    { id: "forecast", label: "Open-Meteo forecast", endpoint: FORECAST_API, attribution: credit, ...terms },
    { id: "places", label: "Open-Meteo geocoding", endpoint: PLACES_API, attribution: "Places: GeoNames", ...terms },
  ],
  attribution: [credit, "Places: GeoNames"],
  prompt,
  createTools,
  settings: [
    { key: "fahrenheit", label: "Use Fahrenheit", type: "boolean", default: false },
    { key: "server", label: "Your own forecast server", type: "string", placeholder: FORECAST_API },
  ],
  Surface: lazy(() => import("./Surface.js")),
};
