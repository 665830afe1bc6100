import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { VyreError } from "@vyre/contract";
import type { PackageEntry } from "@vyre/tablette/node";
import { runtimeFile } from "./runtime-files.js";

const BUNDLE_MS = 120_000;

/** A package as one ES module that exports `descriptor` and `routeFetch`. */
export interface Bundle {
  code: string;
  /** The packages whose code it holds. */
  packages: { name: string; version: string; license: string }[];
}

/** Bundles a package without running any of it. The thread keeps esbuild's globals and memory out of the caller's. */
export async function bundlePackage(entry: PackageEntry): Promise<Bundle> {
  const workerData = { entry, wasm: runtimeFile("esbuild.wasm").href };
  const worker = new Worker(runtimeFile("tablette-bundler.js"), { workerData, execArgv: [] });
  const signal = AbortSignal.timeout(BUNDLE_MS);
  try {
    const [bundle] = await once(worker, "message", { signal });
    return bundle;
  } catch (cause) {
    if (!signal.aborted) throw cause;
    throw new VyreError("timeout", `bundling passed the limit of ${BUNDLE_MS / 1000} s. Import fewer dependencies`);
  } finally {
    await worker.terminate();
  }
}
