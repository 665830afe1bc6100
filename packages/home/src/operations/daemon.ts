import type { Parts } from "../parts.js";
import { NAME, NOTHING, shape, TEXT } from "./fields.js";
import { operation } from "./operation.js";

const ARCHIVE = shape({ file: NAME }, { passphrase: TEXT });

function status({ home, version, wall, host, life, http, vault }: Parts) {
  return {
    running: true as const,
    pid: process.pid,
    home,
    version,
    wall: wall.kind,
    modules: host.modules(),
    vault: vault.status(),
    /** Whether it was started with `up`, and so never leaves by itself. */
    stays: life.stays(),
    url: http.origin() ?? null,
  };
}

export const daemon = {
  status: operation({ input: NOTHING, presence: "reads", run: status }),
  up: operation({
    input: NOTHING,
    presence: "harmless",
    run(parts) {
      parts.life.stay();
      return status(parts);
    },
  }),
  /** Answers at once. `client.down()` also waits until the daemon is gone. */
  down: operation({
    input: NOTHING,
    presence: "harmless",
    run({ life }) {
      life.leave();
      return { stopping: true };
    },
  }),
  /** `file` is absolute and must not exist. `passphrase` seals the vault's key, which is otherwise in the clear. */
  backup: operation({
    input: ARCHIVE,
    run: async (parts, archive) => (await import("../backup/backup.js")).backUp(parts, archive),
  }),
  /** Replaces the home's contents, and keeps the old ones aside. It also works on a home too damaged to open. */
  restore: operation({ input: ARCHIVE, run: ({ life }, archive) => life.restore(archive) }),
};
