import { randomBytes } from "node:crypto";
import type { Installer } from "@vyre/installer";
import type { Shelf } from "./records.js";

/** The tokens that let a caller in over HTTP. A route is `mcp`, or `hook:<tool>`. */
export interface Tokens {
  /** The route's token, made anew if it has none or with `rotate`. */
  issue(route: string, rotate?: boolean): string;
  get(route: string): string | undefined;
  /** Whether there was one. */
  revoke(route: string): boolean;
  routes(): string[];
  /** Revokes those of modules that are gone, so that a later module of the same name does not inherit them. */
  dropOrphans(modules: Pick<Installer, "get">): void;
}

/** Keeps tokens on a shelf. */
export function createTokens(shelf: Shelf<string>): Tokens {
  const routes = (): string[] => shelf.list().map(([route]) => route);
  return {
    routes,
    get: shelf.get,
    revoke: shelf.remove,
    issue(route, rotate) {
      const token = (!rotate && shelf.get(route)) || randomBytes(32).toString("base64url");
      shelf.set(route, token);
      return token;
    },
    dropOrphans(modules) {
      for (const route of routes()) {
        const module = /^hook:([^.]+)\./.exec(route)?.[1];
        if (module && !modules.get(module)) shelf.remove(route);
      }
    },
  };
}
