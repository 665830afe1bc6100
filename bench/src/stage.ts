import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BAKERY = inRepository("examples/modules/bakery");

/** A run's temporary folder, and everything that it has to end. */
export interface Stage {
  /** The built `vyre` command. It is a copy, so that a build during the run changes nothing. */
  cli: string;
  /** For every process of both sides. It leaves out `NODE_EXTRA_CA_CERTS` and `NODE_OPTIONS`, which slow a start. */
  env: Record<string, string>;
  /** Makes an empty folder. */
  folder(name: string): string;
  /** Gives `end` back as a function that runs once: when it is called, or else when the stage closes. */
  ending(end: () => unknown): () => Promise<void>;
  close(): Promise<void>;
}

export function openStage(): Stage {
  const root = mkdtempSync(join(tmpdir(), "vyre-bench-"));
  const ends = new Set<() => Promise<void>>();
  let folders = 0;
  for (const part of ["bin", "dist", "package.json", "node_modules/@koromix"]) {
    cpSync(inRepository(`apps/cli/${part}`), join(root, "cli", part), { recursive: true, dereference: true });
  }

  return {
    cli: join(root, "cli/bin/vyre.js"),
    env: { PATH: process.env.PATH ?? "", HOME: root, VYRE_KEYCHAIN: "off", VYRE_NOTIFY: "off" },
    folder(name) {
      const path = join(root, `${name}-${++folders}`);
      mkdirSync(path, { mode: 0o700 });
      return path;
    },
    ending(end) {
      const once = async () => void (ends.delete(once) && (await end()));
      ends.add(once);
      return once;
    },
    async close() {
      // Newest first, since an agent that outlived its daemon would start another.
      while (ends.size > 0) await [...ends].at(-1)?.().catch(console.error);
      rmSync(root, { recursive: true, force: true });
    },
  };
}
