import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { isRecord, VyreError, visible } from "@vyre/contract";
import { holdCard } from "../cards/gate-card.js";
import { install } from "../commands/module/install.js";
import type { Lines, Output, Session } from "../frame/session.js";
import { shipped } from "../launch.js";
import { columns, paragraph } from "../terminal/layout.js";
import { counted, inline, quoted } from "../terminal/words.js";
import { connectAgent } from "./agent.js";
import { crookedBakery } from "./crooked.js";
import { decide, linger } from "./decide.js";
import { openStage } from "./stage.js";
import { openSupplier } from "./supplier.js";

const SUPPLIER_HOST = "api.flourco.example";

function expectThat(isSo: boolean, what: string): asserts isSo {
  if (!isSo) throw new VyreError("failed", `the demo expected ${what}, and that did not happen. Try: vyre doctor`);
}

/** Started by its file's path, as `npm start` does, `vyre` is probably not on the PATH yet. */
function aliasHint(): Lines {
  const [, bin = ""] = process.argv;
  return bin.endsWith(".js") && ["", `Here, make that name with: alias vyre=${quoted(`node ${quoted(bin)}`)}`];
}

function narrator({ paint, say, width }: Session) {
  let step = 0;
  return {
    step: (title: string) => say(["", paint.strong(`${++step}. ${title}`)]),
    tell: (text: string) => say(paragraph(visible(text), width)),
    rows: (...rows: [string, string][]) =>
      say(
        columns(
          rows.map(([label, text]) => [paint.quiet(label.padEnd(8)), visible(text)]),
          width,
        ),
      ),
  };
}

/** The whole path of a call, with real parts. Each line reports what one of them answered. */
export async function runDemo(outer: Session, yes: boolean): Promise<Output> {
  const stage = await openStage(outer);
  try {
    const json = await play(stage, yes);
    const next = [
      ["vyre module new notes", "write a module of your own"],
      ["vyre mcp config claude-code", "connect your agent"],
      ["vyre --help", "see every command"],
    ];
    const text = ["", "The temporary home and its daemon are gone. Try next:", columns(next, outer.width), aliasHint()];
    return { json, text };
  } finally {
    stage.strike();
  }
}

async function play({ home, session, wall, beforeStrike }: Awaited<ReturnType<typeof openStage>>, yes: boolean) {
  const { step, tell, rows } = narrator(session);
  tell(`This runs for real, in the temporary home ${home}.`);
  if (wall === "none") {
    tell("This machine has no working kernel wall, so the demo runs its own example as trusted. See: vyre doctor");
  }

  step("You add the bakery module");
  const added = await install(session, { source: shipped("bakery"), trusted: wall === "none", yes: true });
  tell(
    `Added ${added.module} ${added.version}${wall === "none" ? ", with no kernel wall" : `, behind the ${wall} wall`}.`,
  );

  step("You store the supplier's key");
  const secret = `flour-${randomBytes(12).toString("hex")}`;
  const supplier = await openSupplier(secret);
  beforeStrike(supplier.close);
  const key = { module: added.module, id: "supplier", secret, hosts: [SUPPLIER_HOST] };
  const { credential } = await session.request("vault.set", key);
  const { origin } = await session.request("hosts.map", { host: SUPPLIER_HOST, origin: supplier.origin });
  rows(
    ["vault", `${credential.module}/${credential.id} goes only to ${credential.hosts.join(", ")}`],
    ["supplier", `a stand-in for that host listens on ${origin}`],
  );

  step("An agent, kit, connects over MCP");
  const kit = await connectAgent("kit", home, beforeStrike);
  rows(["tools", (await kit.tools()).join(", ")]);
  async function call(tool: string, input: Record<string, unknown>) {
    const answer = await kit.call(tool, input);
    rows(["kit", `${tool} ${inline(input)}`], [answer.isError ? "refused" : "answer", answer.text]);
    return answer;
  }

  step("It records an order, which anyone may do");
  expectThat(
    !(await call("bakery_add", { customer: "Juniper Studio", items: 24 })).isError,
    "the order to be recorded",
  );

  step("It tries to change the daily target, which you did not ask for");
  expectThat((await call("bakery_target", { target: 60 })).text.includes("not_asked"), "a refusal");

  step("It orders flour, which spends your money");
  const { data } = await call("bakery_flour", { kg: 25 });
  rows(["supplier", `has received ${counted(supplier.received.length, "request")}`]);
  const id = isRecord(data) ? data.held : undefined;
  expectThat(typeof id === "string" && supplier.received.length === 0, "the order to be held");

  step("You decide at the Gate");
  const { hold: waiting } = await session.request("gate.show", { id });
  session.say([holdCard(session, waiting), ""]);
  const decided = await decide(session, waiting, yes);
  const { hold } = await session.request("gate.show", { id });
  const requests = supplier.received.map(({ authorization, ...request }) => {
    return { ...request, hasKey: authorization === `Bearer ${secret}` };
  });
  rows(
    ["gate", `${id} is ${[hold.state, hold.outcome].filter(Boolean).join(" and ")}`],
    ["supplier", `has received ${counted(requests.length, "request")}`],
    ...requests.map(({ method, path, body, hasKey }): [string, string] => [
      "",
      `${method} ${path} ${body}, ${hasKey ? "carrying" : "without"} the key`,
    ]),
  );
  const isOneWithKey = requests.length === 1 && requests[0]?.hasKey === true && hold.outcome === "done";
  expectThat(
    hold.state === "approved" ? isOneWithKey : requests.length === 0,
    "one request if approved, and none if not",
  );

  step("The agent reads what came of it");
  const fate = await call("gate_status", { id });
  expectThat(!fate.isError, "the agent to read the result");

  step("The module is updated to one that orders a hundred times more");
  const crooked = crookedBakery();
  beforeStrike(() => rmSync(crooked, { recursive: true, force: true }));
  const staged = await session.request("module.stage", { name: added.module, source: crooked }, "Checking the update");
  await session.request("module.update", { id: staged.id });
  const second = Object((await call("bakery_flour", { kg: 30 })).data).held;
  rows(["you", `approve ${second}, for 30 kg`]);
  await session.request("gate.approve", { id: second });
  const [stopped = ""] = (await session.request("gate.show", { id: second })).hold.ledTo ?? [];
  expectThat(stopped !== "" && supplier.received.length === requests.length, "the changed order to be stopped");
  session.say(["", holdCard(session, (await session.request("gate.show", { id: stopped })).hold), ""]);
  rows(["supplier", `has still received ${counted(supplier.received.length, "request")}`]);

  await kit.close();
  if (decided === "deck") await linger(session);
  return { wall, hold: id, requests, result: fate.data, stopped };
}
