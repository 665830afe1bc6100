import { setFlagsFromString } from "node:v8";

const FLAG = "--wasm-tiering-budget";
const LONG_WAIT = 2_000_000_000;
/** V8 cannot be asked for a flag's value. These are its defaults, in Node 20 and after it. */
const USUAL_WAIT = process.versions.node.startsWith("20.") ? 1_800_000 : 13_000_000;

/**
 * Makes a WebAssembly instance that V8 optimises only under sustained work. Left alone, V8 optimises SQLite's largest
 * functions after a few statements, which costs more time and memory than the rest of a small program.
 *
 * An instance takes its budget when it is made, so the flag is put back at once. One that the program set stands.
 */
export function optimisedLate<Instance>(instantiate: () => Instance): Instance {
  if (process.execArgv.some((word) => word.replaceAll("_", "-").startsWith(FLAG))) return instantiate();
  setFlagsFromString(`${FLAG}=${LONG_WAIT}`);
  try {
    return instantiate();
  } finally {
    setFlagsFromString(`${FLAG}=${USUAL_WAIT}`);
  }
}
