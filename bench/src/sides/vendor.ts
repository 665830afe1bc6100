import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Stage } from "../stage.js";

/** Runs `vendor.ts` in one of its roles, until the stage closes. */
export function startVendor(stage: Stage, args: string[], env: Record<string, string>) {
  const child = fork(fileURLToPath(new URL("vendor.js", import.meta.url)), args, { env });
  stage.ending(() => child.kill());
  return child;
}

/** A vendor over TLS on loopback, and the variables with which a process trusts it. */
export async function openVendor(stage: Stage): Promise<{ origin: string; env: Record<string, string> }> {
  const folder = stage.folder("vendor");
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=vendor -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
  const [port] = await once(startVendor(stage, ["serve", key, cert], stage.env), "message");
  return { origin: `https://127.0.0.1:${port}`, env: { NODE_EXTRA_CA_CERTS: cert } };
}
