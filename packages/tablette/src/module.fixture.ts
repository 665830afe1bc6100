import type { ModuleDataSource, StudioModule } from "./index.js";

export const source = (overrides: Partial<ModuleDataSource> = {}): ModuleDataSource => ({
  id: "loaves",
  label: "Loaves",
  endpoint: "https://api.northwind.example/loaves",
  auth: "none",
  cors: true,
  methods: ["GET"],
  license: "CC0 1.0",
  attribution: "Northwind Bakery",
  ...overrides,
});

export const descriptor = (id = "bakery", overrides: Partial<StudioModule> = {}): StudioModule => ({
  id,
  label: "Bakery",
  description: "Reads the loaves of Northwind Bakery.",
  version: "0.1.0",
  docs: `/modules/${id}`,
  modes: ["sketch"],
  defaultEnabled: true,
  dataSources: [source()],
  attribution: [`Data: ${id}`],
  prompt: `Use ${id}_list.`,
  createTools: () => ({ [`${id}_list`]: { description: "List" } }),
  ...overrides,
});
