// @ts-check

const BIG_ORDER = 20;

/** The day on the bakery's own clock, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    ctx.store.migrate([
      `CREATE TABLE bakery_orders (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        day TEXT NOT NULL,
        customer TEXT NOT NULL,
        items INTEGER NOT NULL,
        at INTEGER NOT NULL
      )`,
      "CREATE INDEX bakery_orders_day ON bakery_orders (day)",
      // A running total, so that recording an order costs the same however busy the day is.
      "CREATE TABLE bakery_days (day TEXT PRIMARY KEY, orders INTEGER NOT NULL, items INTEGER NOT NULL)",
      `CREATE TRIGGER bakery_count AFTER INSERT ON bakery_orders BEGIN
        INSERT INTO bakery_days VALUES (new.day, 1, new.items)
        ON CONFLICT (day) DO UPDATE SET orders = orders + 1, items = items + new.items;
      END`,
    ]);
    const { db } = ctx.store;
    const insert = db.prepare("INSERT INTO bakery_orders (day, customer, items, at) VALUES (?, ?, ?, ?)");
    const ordersOf = db.prepare("SELECT id, customer, items, at FROM bakery_orders WHERE day = ? ORDER BY id");
    const totalsOf = db.prepare("SELECT orders, items FROM bakery_days WHERE day = ?");

    const dailyTarget = async () => Number(await ctx.settings.get("bakery.target"));

    /** @param {string} day */
    function totals(day) {
      const row = totalsOf.get(day);
      return { orders: Number(row?.orders ?? 0), items: Number(row?.items ?? 0) };
    }

    ctx.tool("bakery.orders", {
      description: "List today's orders, oldest first, with the number of items in all",
      input: { type: "object", additionalProperties: false, properties: {} },
      examples: [{ input: {} }],
      run() {
        const day = today();
        return { day, orders: ordersOf.all(day), items: totals(day).items };
      },
    });

    ctx.tool("bakery.add", {
      description: "Record an order for today: the customer and the number of items",
      input: {
        type: "object",
        required: ["customer", "items"],
        additionalProperties: false,
        properties: {
          customer: { type: "string", minLength: 1, maxLength: 200, description: "Who the order is for" },
          items: { type: "integer", minimum: 1, maximum: 100_000, description: "How many items" },
        },
      },
      examples: [{ input: { customer: "Juniper Studio", items: 24 } }],
      async run({ customer, items }) {
        const day = today();
        const id = Number(insert.run(day, customer, items, Date.now()).lastInsertRowid);
        const total = totals(day).items;
        const big = items >= BIG_ORDER;
        // Every module can read an event, so the customer's name stays out of it.
        ctx.events.emit("bakery.order-added", { id, items, big });
        if (big) {
          const text = `${customer} ordered ${items} items.`;
          await ctx.memory.write({ kind: "note", text, source_ref: `bakery:order:${id}` });
        }

        const target = await dailyTarget();
        if (total >= target && total - items < target) {
          const body = `${total} items are ordered today, against a target of ${target}.`;
          await ctx.push.offer({ kind: "target-reached", title: "Daily target reached", body });
        }
        return { id };
      },
    });

    ctx.tool("bakery.today", {
      description: "Show how many items are ordered today, against the daily target",
      examples: [{ input: {} }],
      async run() {
        const target = await dailyTarget();
        const { orders, items } = totals(today());
        return {
          title: `${items} of ${target} items today`,
          detail: items >= target ? "The target is reached" : `${target - items} to go`,
          meta: orders === 1 ? "1 order" : `${orders} orders`,
        };
      },
    });

    ctx.tool("bakery.target", {
      description: "Change the daily target, in items",
      input: {
        type: "object",
        required: ["target"],
        additionalProperties: false,
        properties: { target: { type: "integer", minimum: 1, description: "Items a day" } },
      },
      examples: [{ input: { target: 60 } }],
      async run({ target }) {
        const was = await dailyTarget();
        if (target !== was) {
          await ctx.settings.set("bakery.target", target);
          const inverse = { tool: "bakery.target", input: { target: was } };
          await ctx.undo.record({ tool: "bakery.target", input: { target }, inverse });
        }
        return { target, was };
      },
    });

    ctx.tool("bakery.flour", {
      description: "Order flour from the supplier, in kilograms",
      input: {
        type: "object",
        required: ["kg"],
        additionalProperties: false,
        properties: { kg: { type: "integer", minimum: 1, maximum: 500, description: "Kilograms of flour" } },
      },
      examples: [{ input: { kg: 25 }, fakes: { vault: { supplier: { status: 201, body: {} } } } }],
      // Vyre enters an outward tool only once the person has cleared it, and then lets one write through.
      async run({ kg }, meta) {
        const url = "https://api.flourco.example/orders";
        const reply = await ctx.vault.request("supplier", { method: "POST", url, body: { kg } });
        if ("held" in reply) return reply;
        if (reply.status >= 300) {
          const message = `the supplier answered ${reply.status}, so no flour is ordered`;
          throw Object.assign(new Error(message), { code: "supplier_refused" });
        }
        return { ordered: true, kg, cleared: meta.gate };
      },
    });

    const unsubscribe = ctx.events.on("memory.written", ({ payload }) => {
      if (payload.from === "module:bakery") ctx.log.debug("a big order is in memory", { id: payload.id });
    });
    return { stop: unsubscribe };
  },
};
