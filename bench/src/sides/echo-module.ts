import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "@vyre/contract";

const code = (name: string) => `export default {
  start(ctx) {
    ctx.tool("${name}.say", {
      description: "Say the text back",
      input: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
      examples: [{ input: { text: "rye" } }],
      run: ({ text }) => ({ text }),
    });
  },
};
`;

/** Writes the peer's tool as a module. `preamble` goes at the top of its entry file. */
export function writeEchoModule(dir: string, name: string, preamble = ""): Manifest {
  const manifest: Manifest = {
    name,
    version: "0.1.0",
    vyre: "1",
    description: "Says a text back.",
    does: { tools: [{ name: `${name}.say`, summary: "say a text back" }] },
  };
  writeFileSync(join(dir, "module.json"), JSON.stringify(manifest));
  writeFileSync(join(dir, "package.json"), JSON.stringify({ type: "module" }));
  writeFileSync(join(dir, "index.js"), preamble + code(name));
  return manifest;
}
