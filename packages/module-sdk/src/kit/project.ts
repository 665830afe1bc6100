import { SCHEMA } from "@vyre/manifest/core";
import { scaffoldFile } from "../shipped.js";
import { sampleBuilt, sampleJavaScript, sampleManifest, sampleTest, sampleTypeScript } from "./sample.js";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const COMPILER = {
  target: "es2023",
  module: "nodenext",
  strict: true,
  skipLibCheck: true,
  paths: { "@vyre/module-sdk": ["./.vyre/index.d.ts"] },
};

const BUILD_NOTE = `
The code is \`src/index.ts\`, and Vyre runs its build, \`dist/index.js\`. Run \`npm install\` once; after that,
\`vyre module test\` builds whatever you changed. Ship \`dist\`: adding a module builds nothing, and refuses a stale build.
`;

const readme = (name: string, ts: boolean): string => `# ${name}

A Vyre module that keeps a list of short notes. [AGENTS.md](AGENTS.md) has everything you need to change it.

\`\`\`sh
vyre module check .
vyre module test .
vyre module add .
vyre ${name} add "Order rye"
\`\`\`
${ts ? BUILD_NOTE : ""}
| Tool | Does | Who may call it |
|---|---|---|
| \`${name}.add\` | Keeps a note | Anyone |
| \`${name}.list\` | Lists the notes | Anyone |
| \`${name}.clear\` | Deletes every note | The person, or an agent that they asked |
`;

function packageJson(name: string, ts: boolean): string {
  const scripts = { ...(ts && { build: "tsc" }), check: "vyre module check .", test: "vyre module test ." };
  const tools = ts && { devDependencies: { "@types/node": "^20.19.0", typescript: "^7.0.0" } };
  return json({ name, private: true, type: "module", scripts, ...tools });
}

function code(name: string, ts: boolean): Record<string, string> {
  if (!ts) {
    const compilerOptions = { ...COMPILER, checkJs: true, noImplicitAny: false };
    return {
      "index.js": sampleJavaScript(name),
      "jsconfig.json": json({ compilerOptions, exclude: ["node_modules", "**/*.test.js"] }),
    };
  }
  const compilerOptions = { ...COMPILER, types: ["node"], rootDir: "src", outDir: "dist", noEmitOnError: true };
  return {
    "src/index.ts": sampleTypeScript(name),
    "dist/index.js": sampleBuilt(name),
    "tsconfig.json": json({ compilerOptions, include: ["src"] }),
    ".gitignore": "node_modules/\n",
  };
}

/** Every file of a new module, by its path in the folder. */
export function projectFiles(name: string, ts: boolean): Record<string, string> {
  return {
    "module.json": json(sampleManifest(name, ts)),
    ...code(name, ts),
    [`${name}.test.js`]: sampleTest(name),
    "README.md": readme(name, ts),
    "AGENTS.md": scaffoldFile("AGENTS.md"),
    "package.json": packageJson(name, ts),
    ".vyre/index.d.ts": scaffoldFile("vyre.d.ts"),
    ".vyre/schema.json": json(SCHEMA),
  };
}
