import { moduleFiles } from "../../src/cli.fixture.js";

/** Rows in one sale, and in one migration step's table. With the small cache, both reach the file before they commit. */
export const [SALE_ROWS, STEP_ROWS] = [40, 2000];
export const SUPPLIER = "api.flourco.example";

const tool = (name: string, run: string) => `
  ctx.tool("${name}", {
    description: "A tool of the kill test",
    input: { type: "object", properties: { id: { type: "integer" } } },
    examples: [{ input: { id: 0 }, fakes: { vault: { supplier: { body: { id: "in_1" } } } } }],
    async run({ id }) { ${run} },
  });`;

const stepSql = (step: number) => `
  CREATE TABLE till_step_${step} (n INTEGER);
  WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < ${STEP_ROWS})
  INSERT INTO till_step_${step} SELECT n FROM n;
  UPDATE till_sales SET step = step + 1;
  UPDATE till_totals SET steps = steps + 1`;

const TABLES = `
  CREATE TABLE till_sales (id INTEGER, step INTEGER, filler BLOB);
  CREATE TABLE till_totals (sales INTEGER, steps INTEGER);
  INSERT INTO till_totals VALUES (0, 0)`;

const POST = `ctx.vault.request("supplier", { method: "POST", url: "https://${SUPPLIER}/orders", body: { id } })`;

const INVOICES = `https://${SUPPLIER}/invoices`;
const BILL = `
  const post = (url) => ctx.vault.request("supplier", { method: "POST", url, body: { id } });
  return post("${INVOICES}/" + (await post("${INVOICES}")).body.id + "/send");`;
const BILL_PLAN = [INVOICES, `${INVOICES}/{answer.0.id}/send`].map((url) => ({
  method: "POST",
  url,
  body: { id: "{input.id}" },
}));

/** What a request rule covers. */
export const NOTE_RULE = `POST ${SUPPLIER}/notes`;

const SELL = `
  db.exec("BEGIN");
  const insert = db.prepare("INSERT INTO till_sales SELECT ?, steps, randomblob(100) FROM till_totals");
  for (let row = 0; row < ${SALE_ROWS}; row++) insert.run(id);
  db.exec("UPDATE till_totals SET sales = sales + 1; COMMIT");
  ctx.events.emit("till.sold", { id });
  await ctx.memory.write({ kind: "note", text: "sale " + id, source_ref: String(id) });
  return {};`;

const BOOKS = `
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE name LIKE 'till_step_%'").all();
  return {
    version: ctx.version,
    integrity: db.prepare("PRAGMA integrity_check").get().integrity_check,
    totals: db.prepare("SELECT * FROM till_totals").get(),
    sales: db.prepare("SELECT id, count(*) AS rows, min(step) AS step FROM till_sales GROUP BY id").all(),
    steps: tables.map(({ name }) => db.prepare("SELECT count(*) AS rows FROM " + name).get().rows),
  };`;

/** What `till.books` answers. */
export interface Books {
  version: string;
  integrity: string;
  totals: { sales: number; steps: number };
  sales: { id: number; rows: number; step: number }[];
  steps: number[];
}

export const versionOf = (steps: number): string => `0.${steps}.0`;

/** Sells and pays. Each version has one more migration step, which rewrites every sale. */
export const till = (steps: number) =>
  moduleFiles(
    "till",
    {
      version: versionOf(steps),
      does: {
        tools: [
          { name: "till.sell" },
          { name: "till.books" },
          { name: "till.post" },
          { name: "till.note" },
          { name: "till.pay", outward: "pay" },
          { name: "till.bill", outward: "pay", sends: BILL_PLAN },
        ],
      },
      watches: { emits: ["till.sold"] },
      needs: {
        credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "pay for flour" }],
      },
      teaches: { memory: ["note"] },
    },
    `const { db } = ctx.store;
    db.exec("PRAGMA cache_size = 1");
    ctx.store.migrate(${JSON.stringify([TABLES, ...Array.from({ length: steps }, (_, index) => stepSql(index + 1))])});
    ${tool("till.sell", SELL)} ${tool("till.books", BOOKS)}
    ${tool("till.post", `return ${POST};`)} ${tool("till.pay", `return ${POST};`)}
    ${tool("till.note", `return ${POST.replace("/orders", "/notes")};`)} ${tool("till.bill", BILL)}`,
  );

/** Writes down each sale that it hears of, and each run of its schedule. */
export const ear = () =>
  moduleFiles(
    "ear",
    {
      does: {
        tools: [{ name: "ear.heard" }, { name: "ear.tick" }, { name: "ear.ticks" }],
        schedules: [{ tool: "ear.tick", cron: "* * * * *" }],
      },
      watches: { on: ["till.sold"] },
    },
    `const { db } = ctx.store;
    ctx.store.migrate(["CREATE TABLE ear_heard (id INTEGER PRIMARY KEY)", "CREATE TABLE ear_ticks (at INTEGER)"]);
    ${tool("ear.tick", `db.exec("INSERT INTO ear_ticks VALUES (unixepoch())"); return {};`)}
    ${tool("ear.ticks", `return db.prepare("SELECT count(*) AS n FROM ear_ticks").get().n;`)}
    ${tool("ear.heard", `return db.prepare("SELECT id FROM ear_heard").all().map((row) => row.id);`)}
    return { stop: ctx.events.on("till.sold", ({ payload }) => db.prepare("INSERT OR IGNORE INTO ear_heard VALUES (?)").run(payload.id)) };`,
  );

/** Comes and goes. */
export const guest = () =>
  moduleFiles(
    "guest",
    { does: { tools: [{ name: "guest.greet" }] } },
    `ctx.store.migrate(["CREATE TABLE guest_visits (at INTEGER)"]);
    ${tool("guest.greet", `await ctx.store.exec("INSERT INTO guest_visits VALUES (1)"); return "hello";`)}`,
  );

const COURIER = `
  const post = (path, id) => fetch("https://${SUPPLIER}/" + path, {
    method: "POST",
    headers: { authorization: "Bearer " + process.env.SUPPLIER_KEY, "content-type": "application/json" },
    body: JSON.stringify({ id }),
  });
  const said = (text, isError) => ({ content: [{ type: "text", text }], isError });
  const methods = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "courier", version: "1" } }),
    "tools/list": () => ({ tools: ["orders", "notes"].map((name) => ({ name, inputSchema: { type: "object" } })) }),
    "tools/call": ({ name, arguments: { id } }) =>
      post(name, id).then(({ ok, status }) => said(String(status), !ok), ({ message }) => said(message, true)),
  };
  require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: (await methods[method]?.(params)) ?? {} }));
  });`;

/** An MCP server that pays with plain `fetch`, so it waits while its request is held. */
export const courier = () => ({ "courier/package.json": { version: "1.0.0" }, "courier/index.js": COURIER });
