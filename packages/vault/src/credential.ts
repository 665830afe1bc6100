import { VyreError, visible } from "@vyre/contract";
import { checkHeaders, checkHostPattern } from "@vyre/egress";
import type { Auth } from "@vyre/outbound";
import type { Binding, Entry } from "./entries.js";

/** What is known of a credential, apart from its secret. */
export interface Credential {
  module: string;
  id: string;
  /** `host`, `host:port` or `*.domain`. */
  hosts: string[];
  /** `oauth` is a sign-in, whose token goes as `bearer`. */
  auth: Auth | "oauth";
  /** When it was last set, in milliseconds since the epoch. */
  updatedAt: number;
}

/** What the person gives to store a credential. */
export interface CredentialInput {
  module: string;
  id: string;
  secret: string;
  /** At least one of `host`, `host:port` or `*.domain`, unless `unbound`. */
  hosts: readonly string[];
  /** It may have no host: it is never sent, as a webhook's signing key, or `bind` names its hosts later. */
  unbound?: boolean;
  /** An `Auth`, checked here. @defaultValue `"bearer"` */
  auth?: string;
  /** With `false`, another secret that is stored under this name stays, and `conflict` is thrown. @defaultValue true */
  replace?: boolean | undefined;
}

/** The owner of Vyre's own secrets. No module can have this name. */
export const OWN = "@vyre";
/** No host pattern can be spelled like this. */
export const ANY_HOST = "*";

const quoted = (text: unknown) => `"${visible(String(text).slice(0, 80))}"`;

export function checkModule(module: string): string {
  if (typeof module === "string" && /^[a-z][a-z0-9-]{1,40}$/.test(module)) return module;
  throw new VyreError("bad_input", `${quoted(module)} is not a module's name. See them with: vyre module list`);
}

export function checkId(id: string): string {
  if (typeof id === "string" && /^\w[\w.:/-]{0,127}$/.test(id)) return id;
  throw new VyreError("bad_input", `${quoted(id)} is not a credential's id. Use letters, digits, dots and dashes`);
}

export function checkHosts(hosts: readonly string[], unbound = false): string {
  if (Array.isArray(hosts) && (unbound || hosts.length > 0)) return [...new Set(hosts.map(checkHostPattern))].join(" ");
  throw new VyreError("bad_input", "a credential needs at least one host that it may be sent to. Add --host <host>");
}

/** @throws `bad_input` unless it names a place for a key. */
export function checkAuth(auth: unknown = "bearer"): Auth {
  if (auth === "bearer" || auth === "basic" || auth === "path" || auth === "auto") return auth;
  const [, place, name = ""] = /^(header|query):([\w.~[\]-]{1,100})$/.exec(String(auth)) ?? [];
  if (place === "query") return `query:${name}`;
  if (place === "header") {
    // Closed to modules, and the very place where a person's credential belongs.
    if (!/^(authorization|cookie)$/i.test(name)) checkHeaders({ [name]: "" });
    return `header:${name.toLowerCase()}`;
  }
  throw new VyreError("bad_input", "auth must be bearer, basic, path, header:<name> or query:<name>");
}

export function bindingOf({ module, id, auth }: Omit<CredentialInput, "hosts">, hosts: string): Binding {
  return { owner: checkModule(module), id: checkId(id), hosts, auth: checkAuth(auth) };
}

export function describe({ owner, id, hosts, auth, updatedAt }: Omit<Entry, "sealed">): Credential {
  return { module: owner, id, hosts: hosts.split(" ").filter(Boolean), auth: auth as Credential["auth"], updatedAt };
}

/** A URL's host can hold characters that a shell would act on, and the person will paste this. */
export const shellWord = (word: string) => (/^[\w.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that stores a credential with this binding. */
export function setCommand({ owner, id, hosts, auth }: Binding): string {
  const flags = [
    ...hosts
      .split(" ")
      .filter(Boolean)
      .flatMap((host) => ["--host", host]),
    ...(auth === "bearer" || auth === "oauth" ? [] : ["--auth", auth]),
  ];
  const words = [`${owner}/${id}`, ...flags].map(shellWord).join(" ");
  return auth === "oauth" ? `vyre vault login ${words} --client-id <id>` : `vyre vault set ${words}`;
}
