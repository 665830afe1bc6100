import type { Database } from "@vyre/contract";
import { expect, test, vi } from "vitest";
import { setUp } from "../services.fixture.js";
import { createBatch } from "./batch.js";

/** SQLite answers a page limit exactly as it does a full disk. Returns the way to make room. */
function fill(db: Database): () => void {
  db.exec("PRAGMA max_page_count = 1");
  return () => db.exec("PRAGMA max_page_count = 1000000");
}

test("a full disk during a background write is reported, and nothing is lost once there is room", async () => {
  const { db, audit, logs, errors } = setUp();
  const makeRoom = fill(db);
  for (let i = 0; i < 300; i++) {
    audit.record({ action: "call", caller: "mcp:agent:kit", tool: "bakery.add".repeat(10) });
    logs.write("bakery", "info", "x".repeat(100));
  }
  await vi.waitFor(() => expect(errors).toHaveLength(2), 30_000);
  expect(String(errors[0])).toContain("no space is left");
  audit.record({ action: "approved", caller: "cli" });
  makeRoom();
  expect([audit.list({ limit: 999 }).length, logs.read("bakery", { limit: 999 }).length]).toEqual([301, 300]);
});

test("a memory that does not fit the disk fails whole", () => {
  const { db, memory, events } = setUp();
  fill(db);
  expect(() => memory.write("bakery", { kind: "note", text: "rye ".repeat(10_000) })).toThrow("no space is left");
  expect([memory.list(), memory.search("rye"), events.since(0)]).toEqual([[], [], []]);
});

test("while writes fail, the backlog is bounded, keeps the newest, and is not retried for each item", () => {
  const write = vi.fn<(items: number[]) => void>().mockImplementationOnce(() => {
    throw new Error("disk full");
  });
  const batch = createBatch(write);
  for (let i = 1; i <= 50_000; i++) batch.add(i);
  batch.close();
  const saved = write.mock.lastCall?.[0] ?? [];
  expect(write).toHaveBeenCalledTimes(2);
  expect(saved.length).toBeLessThanOrEqual(8192);
  expect(saved.at(-1)).toBe(50_000);
});
