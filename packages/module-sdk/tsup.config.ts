import { cp, writeFile } from "node:fs/promises";
import { SCHEMA } from "@vyre/manifest/core";
import type { Options } from "tsup";
import { library } from "../../tsup.base.js";

export default {
  ...library,
  entry: ["index", "testing", "conform", "manifest", "kit"].map((name) => `src/${name}.ts`),
  async onSuccess() {
    await cp("scaffold", "dist/scaffold", { recursive: true });
    await cp("index.d.ts", "dist/scaffold/vyre.d.ts");
    await writeFile("dist/schema.json", `${JSON.stringify(SCHEMA, null, 2)}\n`);
  },
} satisfies Options;
