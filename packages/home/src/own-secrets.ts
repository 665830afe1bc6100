import type { Database } from "@vyre/contract";
import { transaction } from "@vyre/store";
import type { Vault } from "@vyre/vault";

/** The id of the model's key among the vault's own secrets. */
export const MODEL_KEY = "model";

/** Stores an address and its secret together or not at all, so that no secret goes where it was not meant to. */
export function setWithSecret(
  state: Database,
  vault: Vault,
  id: string,
  secret: string | undefined,
  store: () => void,
): void {
  // The first secret also makes the vault's key, which a rollback must not undo. So the vault's write comes last.
  transaction(state, () => {
    store();
    if (secret) vault.own.set(id, secret);
    else vault.own.remove(id);
  });
}
