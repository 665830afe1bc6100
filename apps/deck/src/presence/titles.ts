import type { RequestName } from "@vyre/daemon/client";
import { plain } from "../value/pieces.js";

const TITLES: Partial<Record<RequestName, string>> = {
  "asks.add": "Allow a call in advance",
  backup: "Write a backup of this home",
  call: "Call a tool as you",
  "command.run": "Run a module's command as you",
  "connections.add": "Add a connection",
  "connections.mark": "Change which of a connection's tools run unasked",
  "connections.remove": "Remove a connection",
  "hooks.revoke": "Close a webhook",
  "hooks.url": "Open a webhook",
  "hosts.map": "Send a host's traffic to another address",
  "hosts.unmap": "Remove a host mapping",
  "mcp.revoke": "Close MCP over HTTP",
  "mcp.url": "Open MCP over HTTP",
  "memory.forget": "Forget a memory",
  "model.remove": "Remove the model",
  "model.set": "Set the model",
  "module.add": "Install a module",
  "module.enable": "Turn a module on",
  "module.remove": "Remove a module",
  "module.rollback": "Roll a module back",
  "module.stage": "Check a module by running its code with no wall",
  "module.update": "Update a module",
  "passkey.add": "Add a passkey",
  "passkey.remove": "Remove a passkey",
  "refusals.allow": "Allow a refused call once",
  restore: "Replace this home with a backup",
  said: "Take these words as yours",
  "server.login": "Sign in to a remote server",
  "server.logout": "Forget the sign-in to a remote server",
  "server.stage": "Check a server by running its code with no wall",
  "settings.reset": "Reset a setting",
  "settings.set": "Change a setting",
  "undo.run": "Undo something",
  "vault.login": "Sign a module in to a vendor",
  "vault.passphrase": "Change the vault's passphrase",
  "vault.remove": "Remove a key",
  "vault.reset": "Delete every key in the vault",
  "vault.set": "Store a key, and bind it to these hosts",
  "watchers.off": "Turn a watcher off",
  "watchers.on": "Turn a watcher on",
};

/** What an act does, in words, naming any hold that it decides. One that has none here goes by its name. */
export function titleOfAct({ operation, input }: { operation: string; input: Record<string, unknown> }): string {
  const holds = plain([input.ids ?? input.id].flat().join(", "));
  if (operation === "gate.approve" || operation === "gate.approveMany") return `Approve ${holds}`;
  if (operation === "gate.dismiss") return `Dismiss what went wrong with ${holds}`;
  return TITLES[operation as RequestName] ?? operation;
}
