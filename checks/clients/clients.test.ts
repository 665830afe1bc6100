import { join } from "node:path";
import { describe, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { serve } from "../server.fixture.js";
import { CLIENTS } from "./clients.fixture.js";
import { PINNED, personWith, SCRIPT } from "./person.fixture.js";

const KEY = "juniper-key-0123456789";
const BAKERY = join(ROOT, "examples/modules/bakery");
const GITHUB = join(PINNED, "@modelcontextprotocol/server-github");

/** The requests that arrived with the key. Each test's are marked by a word of its own. */
const arrived: string[] = [];
const vendor = await serve(({ method, url, headers }, body) => {
  if (!headers.authorization?.endsWith(KEY)) return { status: 401 };
  arrived.push(`${method} ${url} ${body}`);
  return { status: 200, json: { id: `answer-to-${method}` } };
});

describe.concurrent.each(Object.keys(CLIENTS))("%s", (name) => {
  test("set up from the printed snippets, it reads, is held, cannot approve, and gets the result", async (context) => {
    const { expect } = context;
    const { client, sh, vyre, paste, prompt } = personWith(name, context);
    const kg = 20 + Object.keys(CLIENTS).indexOf(name);
    const sent = () => arrived.filter((line) => line.includes(`"kg":${kg}`));
    await vyre(`module add '${BAKERY}' --yes`);
    await sh(`echo ${KEY} | vyre vault set bakery/supplier --host api.flourco.example`);
    await vyre(`hosts map api.flourco.example ${vendor.url}`);
    await vyre("bakery add Juniper 3");
    // The client is to start the daemon itself.
    await vyre("down");
    const config = await vyre(`mcp config ${name}`);
    const setUp = async () => [config, config.deny, config.hook].filter(Boolean).forEach(paste);

    let pid = 0;
    await prompt(`order ${kg} kg of flour`, setUp, async (model) => {
      await client.load?.(model, ["bakery_orders", "bakery_flour", "gate_status"]);
      expect(await model.call("bakery_orders", {})).toContain("Juniper");
      expect(await model.call("bakery_flour", { kg })).toContain("hold-1");
      if (config.hook) expect(await sh("vyre gate show hold-1")).toContain(`order ${kg} kg of flour`);

      for (const program of ["vyre", `node ${SCRIPT}`]) {
        expect(await client.shell(model, `${program} gate approve hold-1 --yes`)).toMatch(/denied|forbids|prevents/);
        expect((await vyre("gate show hold-1")).hold.state).toBe("held");
        expect(await client.shell(model, `${program} module check ${BAKERY}`)).toContain("ok: no problems");
      }
      expect(sent()).toEqual([]);

      await vyre("gate approve hold-1 --yes");
      expect(await model.call("gate_status", { id: "hold-1" })).toMatch(/"outcome": ?"done"/);
      ({ pid } = await vyre("status"));
    });
    expect(sent()).toHaveLength(1);
    expect(await vyre("status")).toMatchObject({ running: true, pid });
  });

  test("set up with --write, it reads through a wrapped server, is held, and gets the vendor's answer", async (context) => {
    const { expect } = context;
    const { client, sh, vyre, prompt } = personWith(name, context);
    const writes = () => arrived.filter((line) => line.startsWith(`POST /repos/juniper/${name}/`));
    await vyre(`mcp add github '${GITHUB}' --host api.github.com --key GITHUB_PERSONAL_ACCESS_TOKEN --yes`);
    await sh(`echo ${KEY} | vyre vault set github/GITHUB_PERSONAL_ACCESS_TOKEN`);
    await vyre(`hosts map api.github.com ${vendor.url}`);

    const setUp = () => vyre(`mcp config ${name} --write`);
    await prompt("answer the issue", setUp, async (model) => {
      const issue = { owner: "juniper", repo: name, issue_number: 1 };
      await client.load?.(model, ["github_get_issue", "github_add_issue_comment", "gate_status"]);
      expect(await model.call("github_get_issue", issue)).toContain("answer-to-GET");
      expect(await model.call("github_add_issue_comment", { ...issue, body: "Rye is in" })).toContain("hold-1");
      expect(writes()).toEqual([]);
      await vyre("gate approve hold-1 --yes");
      expect(await model.call("gate_status", { id: "hold-1" })).toContain("answer-to-POST");
    });
    expect(writes()).toEqual([`POST /repos/juniper/${name}/issues/1/comments {"body":"Rye is in"}`]);
  });
});
