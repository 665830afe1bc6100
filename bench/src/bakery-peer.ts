// The bakery's peer: the same work in one MCP SDK server, on the same SQLite and as durably, with no sandbox.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import sqlite from "node-sqlite3-wasm";
import * as z from "zod";

const [file, supplier = ""] = process.argv.slice(2);
const db = new sqlite.Database(file);
db.exec(`
  PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
  CREATE TABLE orders (id INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT, customer TEXT, items INTEGER, at INTEGER);
  CREATE INDEX orders_day ON orders (day);
  CREATE TABLE days (day TEXT PRIMARY KEY, orders INTEGER, items INTEGER);
  CREATE TRIGGER count AFTER INSERT ON orders BEGIN
    INSERT INTO days VALUES (new.day, 1, new.items)
    ON CONFLICT (day) DO UPDATE SET orders = orders + 1, items = items + new.items;
  END;
  CREATE TABLE events (id INTEGER PRIMARY KEY, type TEXT, at INTEGER, payload TEXT);
  CREATE INDEX events_type ON events (type);
  CREATE TABLE memory (id INTEGER PRIMARY KEY, at INTEGER, kind TEXT, ref TEXT UNIQUE, text TEXT);
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);
  INSERT INTO settings VALUES ('target', '40')`);
const order = db.prepare("INSERT INTO orders VALUES (NULL, ?, ?, ?, ?)");
const total = db.prepare("SELECT items FROM days WHERE day = ?");
const event = db.prepare("INSERT INTO events VALUES (NULL, ?, ?, ?)");
const note = db.prepare("INSERT OR REPLACE INTO memory VALUES (NULL, ?, 'note', ?, ?)");
const setting = db.prepare("SELECT value FROM settings WHERE key = ?");

const result = (data: Record<string, unknown>) => ({
  content: [{ type: "text" as const, text: JSON.stringify(data) }],
  structuredContent: data,
});

serveStdio(() => {
  const server = new McpServer({ name: "bakery", version: "1.0.0" });
  const inputSchema = z.object({ customer: z.string().min(1).max(200), items: z.int().min(1) });
  // Each write is its own commit, since in Vyre each is stored by the time that its call returns.
  server.registerTool("bakery_add", { inputSchema }, ({ customer, items }) => {
    const day = new Date().toISOString().slice(0, 10);
    const id = Number(order.run([day, customer, items, Date.now()]).lastInsertRowid);
    // `get` would leave its statement running, and so join the later writes into one commit.
    const [sum] = total.all(day);
    event.run(["bakery.order-added", Date.now(), JSON.stringify({ id, items, big: true })]);
    note.run([Date.now(), `bakery:order:${id}`, `${customer} ordered ${items} items.`]);
    return result({ id, reached: Number(sum?.items) >= Number(setting.all("target")[0]?.value) });
  });
  server.registerTool("bakery_flour", { inputSchema: z.object({ kg: z.int() }) }, async ({ kg }) => {
    const headers = { authorization: "Bearer flour-key-0123", "content-type": "application/json" };
    const reply = await fetch(`${supplier}/orders`, { method: "POST", headers, body: JSON.stringify({ kg }) });
    await reply.json();
    return result({ ordered: reply.ok, kg });
  });
  return server;
});
