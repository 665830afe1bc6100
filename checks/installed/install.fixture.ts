import { delimiter, dirname, join } from "node:path";
import { afterAll } from "vitest";
import { closure, ROOT, tarballOf } from "../../scripts/workspace.js";
import { folder } from "../folder.fixture.js";
import { serve } from "../server.fixture.js";
import { attempt, sh } from "../shell.fixture.js";

// npm looks up a sibling even when it has its tarball. Our scope points at an empty registry, so no real one is asked
// and a missing tarball fails the install.
const empty = await serve(() => ({ status: 404 }));
const INSTALL = `npm install --@vyre:registry=${empty.url} --prefer-offline --no-audit --no-fund`;

/** No tool of the checkout is on it. */
const PATH = [dirname(process.execPath), ...(process.env.PATH ?? "").split(delimiter)]
  .filter((dir) => !dir.startsWith(ROOT))
  .join(delimiter);

const stops: (() => Promise<unknown>)[] = [];
afterAll(async () => {
  for (const stop of stops) await stop();
});

/** The tarballs of these packages and of ours that they depend on, as shell words. */
export const tarballs = (...names: string[]) =>
  closure(names)
    .map((one) => `'${tarballOf(one)}'`)
    .join(" ");

/** A new project with these npm arguments installed. */
export async function newProject(what: string): Promise<string> {
  const dir = folder({ "package.json": '{ "private": true, "type": "module" }' });
  await sh(`${INSTALL} ${what}`, dir, { PATH });
  return dir;
}

/** Installs globally into a new prefix. Each `user()` has an empty folder, a new home and that `vyre`. */
export async function installCli(what: string) {
  const prefix = folder();
  await sh(`${INSTALL} --global --prefix '${prefix}' ${what}`, prefix, { PATH });
  return function user() {
    const [dir, HOME] = [folder(), folder()];
    const env = { PATH: join(prefix, "bin") + delimiter + PATH, HOME, VYRE_HOME: join(HOME, "vyre") };
    stops.push(() => attempt("vyre down", dir, env));
    return { dir, run: (script: string, within = ".") => sh(script, join(dir, within), env) };
  };
}

export type User = Awaited<ReturnType<typeof installCli>>;
