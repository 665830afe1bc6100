import type { Caller, Meta } from "@vyre/contract";

/** The caller as holds, the audit log and `meta.caller` name it. */
export function callerId({ who, name }: Caller): string {
  if (who === "agent") return `mcp:agent:${name}`;
  if (who === "module") return `module:${name}`;
  return who === "hook" ? "hook" : name;
}

/** The project and thread, with no key for what is absent. */
export function scopeOf({ project, thread }: Pick<Caller, "project" | "thread">): Pick<Caller, "project" | "thread"> {
  return { ...(project && { project }), ...(thread && { thread }) };
}

export function metaFor(caller: Caller, asked: boolean): Meta {
  const meta: Meta = { caller: callerId(caller), who: caller.who, asked, ...scopeOf(caller) };
  if (caller.who === "agent") meta.agent = caller.name;
  if (caller.slot) meta.slot = true;
  return meta;
}
