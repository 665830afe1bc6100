import { randomBytes } from "node:crypto";
import { type Database, VyreError } from "@vyre/contract";
import type { Installer } from "@vyre/installer";
import { migrate } from "@vyre/store";
import type { Vault } from "@vyre/vault";
import { setWithSecret } from "./own-secrets.js";
import type { Shelf } from "./records.js";
import { digestOf, recordRevoked } from "./revoked.js";

/**
 * The tokens that let a caller in over HTTP. A route is `hook:<tool>`, `mcp`, or `mcp:<agent>:<profile>`.
 * A token is known by its digest, so it works while the vault is locked. The vault has the only copy of the token.
 */
export interface Tokens {
  /** The route's token, made anew if it has none or with `rotate`. @throws `locked` or `key_unavailable` */
  issue(route: string, rotate?: boolean): string;
  /** The route that this token opens. */
  routeOf(token: string): string | undefined;
  /** Whether there was one. */
  revoke(route: string): boolean;
  routes(): string[];
  /** Revokes those of modules that are gone, so that a later module of the same name does not inherit them. */
  dropOrphans(modules: Pick<Installer, "get">): void;
  /** Moves the tokens that version 0.1 kept in the clear into the vault, and says whether there were any. */
  seal(): boolean;
}

const STEPS = ["CREATE TABLE tokens (route TEXT PRIMARY KEY, digest TEXT NOT NULL UNIQUE)"];

/** The id of a route's token among the vault's own secrets. */
export const secretOf = (route: string): string => `token:${digestOf(route)}`;

/** Opens a home's tokens. `inTheClear` is where version 0.1 kept them. */
export function openTokens(home: string, db: Database, vault: Vault, inTheClear: Shelf<string>): Tokens {
  migrate(db, STEPS, { owner: "tokens" });
  const routes = (): string[] =>
    db
      .prepare("SELECT route FROM tokens ORDER BY route")
      .all<{ route: string }>()
      .map(({ route }) => route);
  const digestFor = (route: string) =>
    db.prepare("SELECT digest FROM tokens WHERE route = ?").get<{ digest: string }>(route)?.digest;

  /** Gives a route a token, or none, and ends the one that it had. */
  function replace(route: string, token?: string): boolean {
    const old = digestFor(route);
    setWithSecret(db, vault, secretOf(route), token, () => {
      if (old) recordRevoked(home, old);
      inTheClear.remove(route);
      db.prepare("DELETE FROM tokens WHERE route = ?").run(route);
      if (token) db.prepare("INSERT INTO tokens VALUES (?, ?)").run(route, digestOf(token));
    });
    return old !== undefined;
  }

  for (const [route, token] of inTheClear.list())
    db.prepare("INSERT OR IGNORE INTO tokens VALUES (?, ?)").run(route, digestOf(token));

  return {
    routes,
    seal() {
      const old = inTheClear.list();
      for (const [route, token] of old)
        setWithSecret(db, vault, secretOf(route), token, () => inTheClear.remove(route));
      return old.length > 0;
    },
    revoke: (route) => replace(route),
    routeOf: (token) =>
      db.prepare("SELECT route FROM tokens WHERE digest = ?").get<{ route: string }>(digestOf(token))?.route,
    issue(route, rotate) {
      const digest = !rotate && digestFor(route);
      const token = digest ? vault.own.read(secretOf(route)) : randomBytes(32).toString("base64url");
      if (!digest) replace(route, token);
      if (token && (!digest || digest === digestOf(token))) return token;
      throw new VyreError(
        "key_unavailable",
        "that token still works, but the vault no longer has it to show. Rotate it for a new one",
      );
    },
    dropOrphans(modules) {
      for (const route of routes()) {
        const module = /^hook:([^.]+)\./.exec(route)?.[1];
        if (module && !modules.get(module)) replace(route);
      }
    },
  };
}
