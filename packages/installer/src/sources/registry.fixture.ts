import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { create } from "tar";
import { onTestFinished, vi } from "vitest";
import { folderOf, temporaryFolder } from "../installer.fixture.js";

type Package = { name: string; version?: string; files?: Record<string, string>; [key: string]: unknown };

/** Serves packages as a registry on loopback, and points npm's settings at it. Gives the way to publish more. */
export async function registryOf(...packages: Package[]) {
  const served = new Map<string, Buffer | object>();
  const server = createServer(({ url = "" }, response) => {
    const found = served.get(decodeURIComponent(url));
    response.writeHead(found ? 200 : 404, { "content-type": "application/json" });
    response.end(Buffer.isBuffer(found) ? found : JSON.stringify(found ?? {}));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const settings = temporaryFolder();
  vi.stubEnv("npm_config_registry", origin);
  vi.stubEnv("npm_config_noproxy", "127.0.0.1");
  vi.stubEnv("npm_config_cache", join(settings, "cache"));
  vi.stubEnv("npm_config_userconfig", join(settings, "npmrc"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });

  async function publish({ files, version = "1.0.0", ...rest }: Package) {
    const json = { ...rest, version };
    const cwd = folderOf({ "package.json": JSON.stringify(json), ...files });
    const tarball = await create({ gzip: true, cwd, prefix: "package" }, [
      "package.json",
      ...Object.keys(files ?? {}),
    ]).concat();
    const path = `/${json.name}/-/${json.name}-${version}.tgz`;
    const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
    const versions = { [version]: { ...json, dist: { tarball: origin + path, integrity } } };
    served.set(path, tarball).set(`/${json.name}`, { name: json.name, "dist-tags": { latest: version }, versions });
  }
  for (const each of packages) await publish(each);
  return { publish, origin };
}
