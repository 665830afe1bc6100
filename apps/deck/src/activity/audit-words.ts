import type { AuditEntry } from "@vyre/services";

const DID: Record<string, string> = {
  call: "Called",
  undo: "Undid, by running",
  held: "Asked for",
  approved: "Allowed",
  rejected: "Rejected",
  expired: "Expired:",
  settled: "Outcome of",
  "asks.add": "Made an ask or rule for",
  "asks.revoke": "Revoked an ask or rule for",
  "refusals.allow": "Allowed once",
  "refusals.dismiss": "Dismissed a refused call to",
  "gate.dismiss": "Dismissed what went wrong with",
  "module.add": "Installed",
  "module.update": "Updated",
  "module.rollback": "Rolled back",
  "module.remove": "Removed",
  "module.enable": "Turned on",
  "module.disable": "Turned off",
  "vault.set": "Stored a key of",
  "vault.remove": "Removed a key of",
  "vault.login": "Began a sign-in for",
  "server.login": "Began a sign-in to",
  "server.logout": "Signed out of",
  "vault.lock": "Locked the vault",
  "vault.unlock": "Unlocked the vault",
  "model.set": "Set the model",
  "model.remove": "Removed the model",
  "hosts.map": "Mapped a host",
  "hosts.unmap": "Removed a host mapping",
  "connections.add": "Added a connection",
  "connections.remove": "Removed a connection",
  "settings.set": "Changed a setting of",
  "settings.reset": "Reset a setting of",
  "memory.forget": "Forgot a memory",
  "passkey.add": "Added a passkey",
  "passkey.remove": "Removed a passkey",
};

/** What was done, to stand before what it was done to. An action that has no words here goes by its name. */
export const didWhat = ({ action }: AuditEntry): string => DID[action] ?? action;

/** A caller, or whatever cleared an act. */
export function whoIs(caller: string): string {
  if (caller === "deck") return "You, in the Deck";
  if (caller === "cli") return "You, in a terminal";
  if (/^ask-\d+$/.test(caller)) return `Your ${caller}`;
  if (/^said-\d+$/.test(caller)) return "Your own words";
  return caller.replace(/^mcp:agent:/, "Agent ").replace(/^module:/, "Module ");
}
