import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { PackageEntry } from "@vyre/tablette/node";
import * as esbuild from "esbuild-wasm/esm/browser.js";
import type { Bundle } from "../bundle.js";
import { packagePlugin } from "./plugin.js";

declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

const { entry, wasm } = workerData as { entry: PackageEntry; wasm: string };

// The browser build starts no process and reads no file by itself, so the plugin decides all that it sees.
Object.assign(globalThis, { self: globalThis });
await esbuild.initialize({ wasmModule: await WebAssembly.compile(await readFile(new URL(wasm))), worker: false });

const { plugin, packageOf, unresolved } = packagePlugin(entry);
const { outputFiles, metafile } = await esbuild
  .build({
    entryPoints: ["stand-in:entry"],
    inject: ["stand-in:fetch"],
    plugins: [plugin],
    define: { "process.env.NODE_ENV": '"production"', "import.meta.env": "{}" },
    bundle: true,
    format: "esm",
    target: "node20.19",
    legalComments: "eof",
    logLevel: "silent",
    metafile: true,
    write: false,
  })
  .catch(({ errors }: esbuild.BuildFailure) => {
    const lines = errors.map(({ text, location }) => (location ? `${location.file}:${location.line}: ${text}` : text));
    throw new Error(lines.slice(0, 5).join("; "));
  });

const outputs = Object.values(metafile.outputs);
const needed = outputs.flatMap(({ imports }) => imports).filter(({ kind }) => kind !== "require-call");
const faults = new Set(needed.flatMap(({ path }) => unresolved.get(path) ?? []));
if (faults.size > 0) throw new Error([...faults].join("; "));

const kept = outputs.flatMap(({ inputs }) => Object.entries(inputs)).filter(([, input]) => input.bytesInOutput > 0);
const owners = new Set(kept.flatMap(([path]) => packageOf(path) ?? []));
parentPort?.postMessage({
  code: outputFiles.map(({ text }) => text).join(""),
  packages: [...owners].map(({ name, version, license }) => ({ name, version, license })),
} satisfies Bundle);
