import type { Progress } from "@vyre/installer";
import * as Type from "typebox";
import type { Core } from "../core.js";
import { FLAG, NAME, shape, TEXT } from "./fields.js";
import { operation } from "./operation.js";

const NAMES = Type.Array(NAME, { maxItems: 1000 });

/** MCP servers as modules. What these stage is installed by `module.add` or, when it has `from`, by `module.update`. */
export function serverOperations({ modules, wall }: Pick<Core, "modules" | "wall">) {
  const arriving = new Map<string, Progress>();
  const runsUnwalled = (name: string) => wall.kind === "none" && Boolean(modules.get(name)?.trusted);

  return {
    /** Fetches a server, records its tools, and answers its card and `id`. It installs nothing. */
    "server.stage": operation({
      input: shape(
        { name: NAME, source: NAME },
        {
          hosts: NAMES,
          keys: NAMES,
          auth: NAME,
          env: Type.Record(Type.String(), TEXT),
          folders: NAMES,
          args: Type.Array(TEXT, { maxItems: 1000 }),
          entry: NAME,
          reads: NAMES,
          only: NAMES,
          except: NAMES,
          trusted: FLAG,
          cwd: NAME,
          headers: Type.Record(Type.String(), TEXT),
          secrets: Type.Record(Type.String(), TEXT),
          keysLater: FLAG,
        },
      ),
      presence: ({ name, trusted }) => trusted ?? runsUnwalled(name),
      run: (request) =>
        modules
          .stageServer({ ...request, onProgress: (progress) => arriving.set(request.name, progress) })
          .finally(() => arriving.delete(request.name)),
    }),
    /** A remote server's URL with a mark in place of each key that it holds, and those keys, which belong in the vault. */
    "server.keysInUrl": operation({
      input: shape({ url: NAME }),
      presence: "reads",
      run: async ({ url }): Promise<{ source: string; keys: { variable: string; value?: string }[] }> =>
        (await import("@vyre/mcp-config")).planUrl(url),
    }),
    /** How many packages have arrived, while `server.stage` runs for this name. */
    "server.progress": operation({
      input: shape({ name: NAME }),
      presence: "reads",
      run: ({ name }) => ({ progress: arriving.get(name) }),
    }),
    /** The hosts and tools that servers have asked for, and that their cards do not allow. */
    "server.offers": operation({
      input: shape({}, { name: NAME }),
      presence: "reads",
      run: ({ name }) => ({ offers: modules.offers().filter(({ module }) => !name || module === name) }),
    }),
    /** Stages the update that accepts a server's offers: every host, or only `hosts`. */
    "server.allow": operation({
      input: shape({ name: NAME }, { hosts: NAMES }),
      presence: "harmless",
      run: ({ name, hosts }) => modules.stageOffers(name, { hosts }),
    }),
  };
}
