import { readFileSync } from "node:fs";
import { visible } from "@vyre/contract";
import type { Bundle } from "../bundle.js";
import { runtimeFile } from "../runtime-files.js";
import type { Plan } from "./plan.js";
import { plainMarks } from "./wording.js";

const json = (value: unknown, indent = ""): string => JSON.stringify(value, null, 2).replaceAll("\n", `\n${indent}`);

function* doors({ manifest, settingKeys }: Plan): Generator<string> {
  const hosts = manifest.needs?.network;
  if (hosts) {
    yield `
      network: {
        hosts: ${json(hosts, "        ")},
        fetch: (url, init) => ctx.fetch(url, init),
      },`;
  }
  const reads = Object.entries(settingKeys).map(
    ([key, vyreKey]) => `\n        ${json(key)}: await ctx.settings.get(${json(vyreKey)}),`,
  );
  if (reads.length > 0) yield `\n      readSettings: async () => ({${reads.join("")}\n      }),`;
}

/** Text from the package only ever enters code as JSON. */
function entryFile(plan: Plan): string {
  const registrations = plan.tools.map(
    ({ name, description, input, examples, source }) => `
    ctx.tool(${json(name)}, {
      description: ${json(description)},
      input: ${json(input, "      ")},
      examples: ${JSON.stringify(examples)},
      run: (input) => run(${JSON.stringify(source)}, input),
    });
`,
  );
  return `import { adapt } from "./runtime.js";
import * as tablette from "./tablette.js";

export default {
  start(ctx) {
    const { run, started } = adapt(ctx, tablette, {${[...doors(plan)].join("")}
    });
${registrations.join("")}
    return started;
  },
};
`;
}

const TEST_FILE = `import assert from "node:assert/strict";
import { test } from "node:test";
import { testModule } from "@vyre/module-sdk/testing";

test("every declared tool is registered", async (t) => {
  const h = await testModule(new URL(".", import.meta.url));
  t.after(() => h.stop());
  for (const { name } of h.manifest.does.tools) {
    assert.notEqual((await h.call(name, {}, { who: "agent" })).error?.code, "no_such_tool");
  }
});
`;

function readme({ manifest, tools, credits, leftOut }: Plan, { packages }: Bundle): string {
  const line = (text: string) => plainMarks(visible(text)).replace(/[<[]/g, "\\$&");
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? `\n## ${title}\n\n${lines.map((text) => `- ${line(text)}\n`).join("")}` : "";
  return [
    `# ${manifest.name}\n\n${line(manifest.description ?? "")}\n\n`,
    "Written by `vyre tablette import`. `tablette.js` is the package's code, and `runtime.js` adapts it to Vyre.\n",
    section(
      "Tools",
      tools.map(({ name, source }) => `${name}, from ${source.name}`),
    ),
    section(
      "Not carried over",
      leftOut.map(({ what, why }) => `${what}: ${why}`),
    ),
    section("Credits", credits),
    section(
      "Bundled packages",
      packages.map(({ name, version, license }) => `${name} ${version}, licence: ${license}`),
    ),
  ].join("");
}

/** The text of each file of the module, by name. */
export function moduleFiles(plan: Plan, bundle: Bundle): Record<string, string> {
  return {
    "module.json": `${json(plan.manifest)}\n`,
    "package.json": `${json({ private: true, type: "module" })}\n`,
    "index.js": entryFile(plan),
    "runtime.js": readFileSync(runtimeFile("tablette-runtime.js"), "utf8"),
    "tablette.js": bundle.code,
    [`${plan.manifest.name}.test.js`]: TEST_FILE,
    "README.md": readme(plan, bundle),
  };
}
