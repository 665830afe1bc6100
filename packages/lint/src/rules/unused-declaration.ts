import type { AnyNode } from "acorn";
import { hostOf } from "../flow/uses.js";
import { isShipped } from "../program/program.js";
import { parentOf } from "../program/source-file.js";
import { DOORS, type Door, opens } from "./doors.js";
import type { Context, Rule } from "./rule.js";

/** Conformance checks the tools, and a setting gives the module no power. */
const UNCHECKED = ["does.tools", "settings"];

/** The property names that the code mentions other than in a call that was understood. Any of them may be a door. */
function looseNames({ program, flow, doors }: Context): Set<string | undefined> {
  const understood = new Set<AnyNode>(doors.map(({ node }) => node.callee));
  const names = new Set<string | undefined>();
  for (const { nodes } of program.files) {
    for (const node of nodes) {
      if (node.type === "Property" && parentOf(node)?.type === "ObjectPattern") names.add(flow.keyOf(node));
      if (node.type !== "MemberExpression" || understood.has(node)) continue;
      const key = flow.keyOf(node);
      if (key !== undefined) names.add(key);
      else if (flow.evaluate(node.object)?.kind === "ctx") names.add("*");
    }
  }
  return names;
}

/** The person is asked to allow everything that is declared, so nothing should be declared idly. */
export const unusedDeclaration: Rule = {
  module(context) {
    const { manifest, program, flow, start, imports, doors: calls, placeInManifest, report } = context;
    const isAllRead =
      program.findings.length === 0 &&
      imports.every(({ target }) => target?.kind === "file" || target?.kind === "builtin");
    if (typeof start !== "object" || !isAllRead) return;
    const loose = looseNames(context);
    const mayUse = (door: Door, name: string) =>
      door.members.some((member) => loose.has(member.split(".").at(-1))) ||
      calls.some(({ member, subject }) => {
        const used = door.always ?? subject;
        return door.members.includes(member) && (used === undefined || opens(door, name, used));
      });
    // Listing the host of a vendor's API is not needed, but it tells the person where requests go.
    const vaultHosts = calls
      .filter(({ member }) => member === "vault.request")
      .map(({ args }) => hostOf(flow.member(args[1], "url")));
    // The host uses these, and no code does.
    const signingSecrets =
      manifest.does?.tools?.map((tool) => typeof tool === "object" && tool.verify?.credential) ?? [];
    const fetchesFreely =
      calls.some(({ member }) => member === "http.fetch") || program.files.some(({ path }) => isShipped(path));
    // Reading the log and presets use a subscription with no listener.
    const readsLog =
      loose.has("since") || calls.some(({ member }) => member === "events.since") || manifest.does?.watchers?.length;

    for (const [key, door] of new Map(DOORS.map((door) => [door.key, door]))) {
      if (loose.has("*") || UNCHECKED.includes(key) || (key === "watches.on" && readsLog)) continue;
      if (key === "needs.network" && fetchesFreely) continue;
      door.declared(manifest)?.forEach((name, index) => {
        if (name === undefined || DOORS.some((other) => other.key === key && mayUse(other, name))) return;
        if (key === "needs.credentials" && signingSecrets.includes(name)) return;
        if (key === "needs.network" && vaultHosts.some((host) => host === undefined || opens(door, name, host))) return;
        report(placeInManifest([...key.split("."), index]), "unused-declaration", { where: key, name });
      });
    }
  },
};
