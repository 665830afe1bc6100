import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "../../daemon/src/daemon.fixture.js";
import { openVyre } from "./index.js";

/** Like the real one, it finds the keychain only through the session's folder. */
const SECRET_TOOL = `#!/bin/sh
[ -e "$XDG_RUNTIME_DIR/keyring" ] || { echo "cannot autolaunch D-Bus" >&2; exit 1; }
if [ "$1" = store ]; then read -r key; echo "$key" > "$XDG_RUNTIME_DIR/keyring"; exit; fi
read -r key < "$XDG_RUNTIME_DIR/keyring" && echo "$key"
`;

test.runIf(process.platform === "linux")("the vault opens for a start whose environment was stripped", async () => {
  const [home, session] = [folder(), folder()];
  writeFileSync(join(session, "secret-tool"), SECRET_TOOL, { mode: 0o755 });
  writeFileSync(join(session, "keyring"), "");
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PATH", session).stubEnv("XDG_RUNTIME_DIR", session);
  const open = () => openVyre({ home, keychain: true, wall: { kind: "none" } });
  const first = await open();
  const prices = { inputUsdPerMillion: 1, outputUsdPerMillion: 1 };
  await first.request("model.set", { provider: "openai", model: "juno", key: "sample-model-key", ...prices });
  await first.close();

  vi.stubEnv("XDG_RUNTIME_DIR", undefined);
  const second = await open();
  onTestFinished(second.close);
  expect((await second.request("vault.list", {})).vault).toEqual({ source: "keychain", state: "open" });
});
