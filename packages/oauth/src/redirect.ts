import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { toFailure, VyreError } from "@vyre/contract";

/** A port on loopback that waits for one browser to come back. */
export interface Redirect {
  uri: string;
  /** Runs `finish` on the first answer that has this `state`, tells the browser how it went, and closes the port. */
  wait<Value>(state: string, finish: (query: URLSearchParams) => Promise<Value>): Promise<Value>;
  /** Gives up. */
  close(): void;
}

/** Many vendors want the redirect registered exactly, so the same port is used whenever it is free. */
const USUAL_PORT = 47_713;
const PATIENCE_MS = 10 * 60_000;
const PAGE = { "content-type": "text/plain; charset=utf-8", "x-content-type-options": "nosniff", connection: "close" };

/** Opens the port that a sign-in's browser comes back to, for ten minutes at most. */
export async function catchRedirect(port?: number): Promise<Redirect> {
  const server = createServer();
  const listen = (on: number) => once(server.listen(on, "127.0.0.1"), "listening");
  await listen(port ?? USUAL_PORT).catch(() =>
    port === undefined
      ? listen(0)
      : Promise.reject(new VyreError("bad_input", `port ${port} is not free. Choose another`)),
  );
  const uri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
  let giveUp: ((error: Error) => void) | undefined;
  const timer = setTimeout(
    () => close(new VyreError("timeout", "nobody signed in within ten minutes. Start again")),
    PATIENCE_MS,
  );

  function close(why = new VyreError("cancelled", "the sign-in was given up. Start again")): void {
    clearTimeout(timer);
    server.close();
    giveUp?.(why);
  }

  return {
    uri,
    close: () => close(),
    wait: (state, finish) =>
      new Promise((resolve, reject) => {
        let isAnswered = false;
        giveUp = reject;
        server.on("request", async ({ url = "" }, response) => {
          const query = new URLSearchParams(url.split("?")[1]);
          // Any page can make the browser call this port, so only the right state ends the wait.
          if (isAnswered || query.get("state") !== state)
            return void response.writeHead(404, PAGE).end("No sign-in waits for this.");
          isAnswered = true;
          const finishing = finish(query);
          const words = await finishing.then(
            () => "You are signed in. Close this tab, and go back to Vyre.",
            (error: unknown) => `Not signed in: ${toFailure(error).message}`,
          );
          response.writeHead(200, PAGE).end(words);
          resolve(finishing);
          close();
        });
      }),
  };
}
