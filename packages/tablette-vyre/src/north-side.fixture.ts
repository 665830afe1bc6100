import { packageOf } from "./package.fixture.js";

const head = `
import { generateText, jsonSchema, tool } from "ai";
import { MODES } from "@tablette/module-sdk";
import { lazy, memo, useEffect } from "react";
import { jsx } from "react/jsx-runtime";
import { Chart } from "browser-charts";
import { z } from "zod";
import "./style.css";

const Details = lazy(() => import("./details.js"));
const Surface = memo(function Panel() {
  useEffect(() => void setInterval(() => new WebSocket("wss://live.example"), 10));
  return jsx(Chart, { children: jsx(Details, {}) });
});
const source = (id, endpoint, more) => ({
  id, label: id, endpoint, auth: "none", cors: false, methods: ["GET"], license: "Open", attribution: "", ...more,
});
const none = z.object({});
const createTools = (ctx) => ({
  "north-side_findShops": tool({
    description: "Find shops \u2014 by postcode. Slow.",
    inputSchema: z.object({ code: z.string().regex(/^[a-z]\\d{2}$/i), limit: z.number().int().positive().default(10) }),
    execute: (input) => JSON.stringify({ ...input, settings: ctx.settings, credits: ctx.credits.length }),
  }),
  "north-side_read": tool({
    description: "Read a page",
    inputSchema: z.object({ url: z.string().url(), method: z.string().default("GET"), global: z.boolean().optional() }),
    async execute({ url, method, global }) {
      try {
        const response = await (global ? fetch : ctx.fetch)(new URL(url), { method });
        return { real: response instanceof Response, ok: response.ok, tag: response.headers.get("ETag"), text: await response.text() };
      } catch (error) {
        return "error: " + error.message;
      }
    },
  }),
  "north-side_fail": tool({
    inputSchema: z.discriminatedUnion("how", [z.object({ how: z.literal("text") }), z.object({ how: z.enum(["throw", "model"]) })]),
    execute({ how }) {
      if (how === "throw") throw new TypeError("the oven is cold");
      return how === "model" ? generateText({}) : "error: no such shop";
    },
  }),
  "north-side_count": tool({
    description: "Count in " + (ctx.mode ?? "any") + " mode",
    inputSchema: jsonSchema({ type: "object" }),
    async *execute() { yield 1; yield MODES.length; },
  }),
  "north-side_order": tool({
    description: "Order a loaf",
    inputSchema: none,
    execute: () => ctx.fetch("https://orders.example/new", { method: "POST", body: "rye" }),
  }),
  "north-side_confirm": tool({ description: "Answered by the page", inputSchema: none }),
  ...(ctx.mode === "build" && {
    "north-side_write": tool({
      description: "Write a file",
      inputSchema: z.object({ path: z.string().optional(), name: z.string().optional() }).refine((i) => i.path && !i.name, "give a path"),
      async execute({ path }) {
        await ctx.workspace.writeFile(path, "rye");
        return { files: await ctx.workspace.listFiles(), text: await ctx.workspace.readFile(path), ran: ctx.runApp() };
      },
    }),
  }),
});`;

const fields = `
  modes: ["sketch", "build"], createTools, Surface,
  description: "Shops \u2014 and more",
  prompt: " Use north-side_findShops first. ",
  attribution: ['&copy; <a href="https://juniper.example/terms">Juniper Studio</a>'],
  settings: [
    { key: "language", label: "Language", type: "string", default: "fr" },
    { key: "max results", label: "Most results", type: "number" },
  ],
  dataSources: [
    source("wiki", "https://<lang>.wiki.example/api"),
    source("tiles", "https://tiles.example/{z}/{x}/{y}.png", { methods: ["GET", "POST"] }),
    source("keyed", "https://keyed.example/", { auth: "token" }),
    source("orders", "https://orders.example/", { methods: ["POST"] }),
    source("local", "https://localhost:8080/"),
    source("plain", "http://plain.example/"),
  ],`;

/** A package that uses most of what published ones do, and several things that Vyre does not have. */
export const northSide = (): string =>
  packageOf({
    head,
    fields,
    files: {
      "dist/details.js": 'import maps from "not-installed"; window.maps = maps; export default () => null;',
      "node_modules/browser-charts/package.json": { name: "browser-charts", version: "1.0.0", type: "module" },
      "node_modules/browser-charts/index.js": "window.charts = new Worker('c.js'); export const Chart = () => null;",
    },
  });
