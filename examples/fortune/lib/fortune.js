import { readFile } from "node:fs/promises";
import { Failure, Service } from "@vyre/tool-registry";

export const DEFAULT_FILE = new URL("fortunes.txt", import.meta.url);

async function readFortunes(path = DEFAULT_FILE) {
  const lines = (await readFile(path, "utf8")).split("\n");
  const fortunes = lines.map((line) => line.trim()).filter(Boolean);
  // One failed mount is easier to understand than an empty answer to every call.
  if (fortunes.length === 0) throw new Failure(`no fortunes in ${path}. Write one on each line`);
  return fortunes;
}

/** Provides the `fortune` tool. */
export class Fortune extends Service {
  static key = "fortune";
  static inject = ["tools"];
  static configSchema = {
    properties: { path: { type: "string", description: "A file with one fortune on each line" } },
  };

  #fortunes = [];

  async start(ctx) {
    this.#fortunes = await readFortunes(this.config.path);
    // The registry is taken from this row's context, so the tool goes when the row does.
    ctx.get("tools").register({
      name: "fortune",
      description: "Tell one short fortune, picked at random.",
      params: {},
      mutating: false,
      approval: "never",
      concurrency: "parallel",
      handler: () => this.#fortunes[Math.floor(Math.random() * this.#fortunes.length)],
    });
  }

  async reconfigure({ path }) {
    this.#fortunes = await readFortunes(path);
  }
}
