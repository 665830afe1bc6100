import type { Failure } from "@vyre/contract";

/** What the preload tells the host. The server shares its process, so none of this is trusted. */
export type FromServer =
  | {
      do: "fetch";
      id: number;
      /** The id of the MCP request that led to it. */
      during: number | undefined;
      redirect: Request["redirect"];
      request: { method: string; url: string; headers: Record<string, string>; base64?: string };
    }
  | { do: "abort"; id: number }
  /** It tried what the wall never allows, such as `a child process (git), in simple-git`. */
  | { do: "needs"; what: string };

/** The answer to a `fetch`. */
export type ToServer = { id: number } & (
  | { error: Failure }
  | { status: number; statusText: string; url: string; headers: [string, string][]; base64: string }
);
