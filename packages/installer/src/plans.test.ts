import { describe, expect, test } from "vitest";
import { realWall } from "./home.fixture.js";
import { folderOf, testHome } from "./installer.fixture.js";

const URL = "https://api.flourco.example/orders";

const buyer = (version: string, body: string) =>
  folderOf({
    "module.json": JSON.stringify({
      name: "notes",
      version,
      vyre: "1",
      description: "Buys.",
      does: { tools: [{ name: "notes.buy", summary: "buy flour", outward: "pay" }] },
      needs: { credentials: [{ id: "supplier", kind: "api-credential", provider: "flourco", purpose: "buy flour" }] },
    }),
    "index.js": `export default { start(ctx) { ctx.tool("notes.buy", { description: "Buy", examples: [{ input: { kg: 25 } }],
      run: ({ kg }) => ctx.vault.request("supplier", { method: "POST", url: "${URL}", body: ${body} }) }); } };`,
  });

describe.skipIf((await realWall()).kind === "none" && !process.env.CI)("send plans", () => {
  test("the learned plan is on the card, and a changed one is a widening, both ways", async () => {
    const { installer, host, add, update } = await testHome();
    const { card } = await add(buyer("1.0.0", "{ kg }"));
    expect(card.sections[0].lines[1]).toEqual({
      text: "An approval of notes.buy covers this request",
      says: `POST ${URL} {"kg":"{input.kg}"}`,
    });
    await update(buyer("1.0.1", "{ kg: kg }"));

    const { id, widened } = await installer.stage(buyer("1.1.0", "{ kg, rush: true }"), { name: "notes" });
    expect(widened).toMatchObject([{ kind: "sends", says: expect.stringContaining('"rush":true') }]);
    await expect(installer.update(id)).rejects.toMatchObject({ code: "needs_yes" });
    await installer.update(id, { consent: true });
    expect(host.planOf("notes.buy").steps).toMatchObject([{ body: { rush: true } }]);
    await expect(installer.rollback("notes")).rejects.toMatchObject({ code: "needs_yes" });
  });
});
