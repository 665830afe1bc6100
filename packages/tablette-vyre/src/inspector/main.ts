import { pathToFileURL } from "node:url";
import { toFailure } from "@vyre/contract";
import { connect } from "@vyre/sandbox/child";
import { inspect } from "./inspect.js";

const host = connect();
const fail = (thrown: unknown) => host.send({ failure: toFailure(thrown).message });
process.on("uncaughtException", fail);

try {
  const { descriptor } = await import(pathToFileURL(process.argv[2] ?? "").href);
  host.send({ report: await inspect(descriptor) });
} catch (thrown) {
  fail(thrown);
}
