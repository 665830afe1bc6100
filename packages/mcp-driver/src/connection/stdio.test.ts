import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../folder.fixture.js";
import { type Connection, createConnection } from "./connection.js";
import type { ConnectionOptions } from "./options.js";

const MEMORY = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-memory/dist/index.js");
const VENDOR = fileURLToPath(new URL("../fixtures/vendor.mjs", import.meta.url));

function vendor(options: Partial<ConnectionOptions> = {}): Connection {
  const connection = createConnection({ name: "flourco", command: process.execPath, args: [VENDOR], ...options });
  onTestFinished(() => connection.close());
  return connection;
}

const about = async (connection: Connection) =>
  (await connection.call("about")).data as { pid: number; env: Record<string, string> };

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("the reference memory server is written to and read, and only its marked tools are reads", async () => {
  const memory = vendor({ args: [MEMORY], env: { MEMORY_FILE_PATH: join(temporaryFolder(), "memory.jsonl") } });
  const tools = ["read_graph", "create_entities", "read_nothing"];
  expect(await Promise.all(tools.map(memory.isRead))).toEqual([true, false, false]);
  const entities = [{ name: "juno", entityType: "cat", observations: ["likes rye"] }];
  await memory.call("create_entities", { entities });
  expect(await memory.call("read_graph")).toMatchObject({ data: { entities } });
  expect(await memory.call("create_entities", { entities: 1 })).toMatchObject({ error: { code: "vendor_error" } });
  expect(await memory.call("read_nothing")).toMatchObject({ error: { code: "no_such_tool" } });
});

test("the child gets its token and little else, and the token does not come back", async () => {
  vi.stubEnv("JUNIPER_SECRET", "not for vendors");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { env } = await about(vendor({ token: "flour-token", tokenEnv: "FLOUR_TOKEN", env: { REGION: "north" } }));
  expect(env).toMatchObject({ FLOUR_TOKEN: "[redacted]", REGION: "north" });
  expect(env.JUNIPER_SECRET).toBeUndefined();
});

test("an idle child is ended, the next call starts another, and close ends that one for good", async () => {
  const connection = vendor({ idleMs: 20 });
  const first = await about(connection);
  await vi.waitUntil(() => !isAlive(first.pid), 20_000);
  const second = await about(connection);
  await connection.close();
  await vi.waitUntil(() => !isAlive(second.pid), 20_000);
  expect(await connection.call("about")).toMatchObject({ error: { code: "unreachable" } });
});

test("a child that dies in a call leaves the outcome unknown, and the call is not resent", async () => {
  const [connection, log] = [vendor(), join(temporaryFolder(), "log")];
  expect(await connection.call("die", { log })).toMatchObject({ error: { code: "outcome_unknown" } });
  expect((await about(connection)).pid).toBeGreaterThan(0);
  expect(readFileSync(log, "utf8")).toBe("ran\n");
});

test("a command that does not exist is unreachable, to a read too", async () => {
  const connection = vendor({ command: join(temporaryFolder(), "missing") });
  const error = { code: "unreachable", message: expect.stringContaining("ENOENT") };
  await expect(connection.isRead("about")).rejects.toMatchObject(error);
  expect(await connection.call("about")).toEqual({ error });
});

test("what a broken program printed is in the error and the log, without the token", async () => {
  const log = vi.fn();
  const args = ["-e", "throw new Error('no mill for ' + process.env.TOKEN)"];
  const { error } = await vendor({ args, token: "flour-token", tokenEnv: "TOKEN", log }).call("about");
  expect(error).toEqual({ code: "unreachable", message: expect.stringContaining("Error: no mill for [redacted]") });
  expect(log).toHaveBeenCalledWith("Error: no mill for [redacted]");
});

test("an integer beyond 2^53 is not rounded", async () => {
  expect(await vendor().call("about")).toMatchObject({ data: { id: "1234567890123456789" } });
});

test("a token with no variable to travel in is refused at once", () => {
  expect(() => vendor({ token: "flour-token" })).toThrow(/no variable/);
});
