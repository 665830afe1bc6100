import { VyreError } from "@vyre/contract";
import { createTransport } from "@vyre/egress";
import type { Grant, Way } from "@vyre/mcp-driver";
import type { Vault } from "@vyre/vault";
import type { Ledger } from "../home/ledger.js";

/** The remote servers' sign-ins, among the vault's own secrets. An access token lies apart, as it can fill one entry. */
export function signInsOf({ own }: Pick<Vault, "own">) {
  const ids = (name: string) => [`sign-in:${name}`, `sign-in:${name}:access`] as const;
  return {
    names: (): string[] => own.list().flatMap((id) => /^sign-in:([^:]+)$/.exec(id)?.[1] ?? []),
    forget: (name: string): boolean => ids(name).filter(own.remove).length > 0,
    of: (name: string): Way["signIn"] => ({
      read() {
        const [rest, access] = ids(name).map(own.read);
        const grant: Grant | undefined = rest && access ? { ...JSON.parse(rest), ...JSON.parse(access) } : undefined;
        if (!grant || grant.format === 1) return grant;
        throw new VyreError(
          "newer_format",
          `the sign-in to ${name} was made by a newer Vyre. Upgrade, or sign in again`,
        );
      },
      // The refresh token goes first: if only that is stored, it gets another access token.
      write({ accessToken, ...rest }) {
        own.set(ids(name)[0], JSON.stringify(rest));
        own.set(ids(name)[1], JSON.stringify({ accessToken }));
      },
    }),
  };
}

/** The way out of one remote server. */
export const wayOf = ({ vault, transport = createTransport() }: Ledger, name: string): Way => ({
  keys: vault.attach(name),
  signIn: signInsOf(vault).of(name),
  transport,
});
