import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createOperations } from "../../../home/src/operations/table.js";
import { openDeck } from "../deck/deck.fixture.js";
import { daemonOperations } from "../operations.js";
import { createAuthenticator } from "./authenticator.fixture.js";

const MAP = { host: "api.flourco.example", origin: "https://staging.flourco.example" };
const SECRET = "flour-key-0123456789";

/** A home with one passkey. */
async function openEnrolled() {
  const deck = await openDeck();
  const session = await deck.signIn();
  const api = (name: string, input: object = {}) => deck.post(name, input, session);
  async function enrol(passkey: ReturnType<typeof createAuthenticator>) {
    const { challenge } = (await api("passkey.begin")).result;
    return api("passkey.add", { name: "Laptop", challenge, answer: passkey.create(challenge) });
  }
  const passkey = createAuthenticator(deck.origin);
  const { recoveryCode } = (await enrol(passkey)).result;

  /** Runs an operation as the CLI does, and answers the id in the link of its refusal. */
  async function park(name: string, input: object): Promise<string> {
    const { code, message } = await deck.client.request(name as "status", input).catch((error) => error);
    expect(code).toBe("presence_needed");
    return message.split("/confirm/")[1];
  }
  const challenge = async (id: string): Promise<string> => (await api("presence.challenge", { id })).result.challenge;
  const confirm = async (id: string, assertion?: unknown) =>
    api("presence.confirm", { id, assertion: assertion ?? passkey.get(await challenge(id)) });
  const mapped = async () => (await deck.client.request("hosts.list", {})).hosts;
  return { ...deck, api, enrol, passkey, recoveryCode, park, challenge, confirm, mapped };
}

test("an act waits for the passkey at both entrances, then runs exactly once", async () => {
  const { api, park, confirm, mapped, passkey, challenge } = await openEnrolled();
  const id = await park("hosts.map", MAP);
  expect((await api("hosts.map", MAP)).error).toMatchObject({ code: "presence_needed", act: expect.any(String) });
  expect(await mapped()).toEqual([]);

  const assertion = passkey.get(await challenge(id));
  const answers = await Promise.all([1, 2, 3].map(() => confirm(id, assertion)));
  expect(answers.flatMap(({ result }) => result ?? [])).toEqual([MAP]);
  expect((await api("presence.challenge", { id })).error.code).toBe("not_found");
  await park("hosts.map", MAP);
});

test("a signature for one act does not confirm another, however alike", async () => {
  const { park, confirm, mapped, passkey, challenge } = await openEnrolled();
  const [meant, other] = [await park("hosts.map", MAP), await park("hosts.map", MAP)];
  const assertion = passkey.get(await challenge(meant));
  await challenge(other);
  expect((await confirm(other, assertion)).error.code).toBe("denied");
  expect(await mapped()).toEqual([]);
});

test("another port, another key, an unverified user and nonsense are refused, and each uses up the challenge", async () => {
  const { park, confirm, mapped, passkey, challenge, origin } = await openEnrolled();
  const id = await park("hosts.map", MAP);
  const stranger = createAuthenticator(origin);
  const attempts = [
    (sent: string) => passkey.get(sent, { at: "http://localhost:1" }),
    (sent: string) => passkey.get(sent, { verified: false }),
    (sent: string) => stranger.get(sent),
    (sent: string) => ({ ...passkey.get(sent), response: stranger.get(sent).response }),
    (sent: string) => ({ id: passkey.get(sent).id }),
    () => "yes",
  ];
  for (const attempt of attempts) {
    const sent = await challenge(id);
    expect((await confirm(id, attempt(sent))).error.code).toBe("denied");
    expect((await confirm(id, passkey.get(sent))).error.code).toBe("denied");
  }
  expect(await mapped()).toEqual([]);
  expect((await confirm(id)).result).toEqual(MAP);
});

test("a parked act goes when it is cancelled, after ten minutes, and with the daemon, while the passkey stays", async () => {
  const { api, park, clock, restart } = await openEnrolled();
  const endings = [(id: string) => api("presence.cancel", { id }), () => (clock.now += 600_000), () => restart()];
  for (const end of endings) {
    const id = await park("hosts.map", MAP);
    await end(id);
    expect((await api("presence.show", { id })).error.code).toBe("not_found");
  }
  await park("hosts.map", MAP);
});

test("a parked secret is neither shown nor stored", async () => {
  const { api, park, home } = await openEnrolled();
  const acts: [string, object][] = [
    ["vault.set", { module: "bakery", id: "supplier", secret: SECRET, hosts: [MAP.host] }],
    ["vault.passphrase", { passphrase: SECRET, current: SECRET }],
    ["model.set", { key: SECRET, baseUrl: `https://kit:${SECRET}@model.example` }],
    [
      "connections.add",
      { provider: "crm", token: SECRET, env: { CRM_KEY: SECRET }, url: `https://crm.example/?k=${SECRET}` },
    ],
    ["settings.set", { key: "bakery.pin", text: SECRET }],
    ["backup", { file: join(home, "copy.tgz"), passphrase: SECRET }],
  ];
  const shown = [];
  for (const act of acts) shown.push((await api("presence.show", { id: await park(...act) })).result.act.input);
  expect(JSON.stringify(shown)).not.toContain(SECRET);
  expect(shown).toMatchObject([
    { hosts: [MAP.host] },
    {},
    {},
    { env: { CRM_KEY: "(hidden)" } },
    { key: "bakery.pin" },
    {},
  ]);
  for (const file of readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())) {
    expect(readFileSync(join(file.parentPath, file.name), "latin1")).not.toContain(SECRET);
  }
});

test("a second passkey, and the removal of one, need a passkey that is enrolled already", async () => {
  const { api, enrol, confirm, challenge, park, origin } = await openEnrolled();
  const second = createAuthenticator(origin);
  const { act } = (await enrol(second)).error;
  expect((await confirm(act, second.get(await challenge(act)))).error.code).toBe("denied");
  expect((await confirm(act)).result).toEqual({ passkey: expect.objectContaining({ id: "passkey-2" }) });

  const removal = await park("passkey.remove", { id: "passkey-1" });
  await confirm(removal, second.get(await challenge(removal)));
  expect((await api("passkey.list")).result.passkeys).toMatchObject([{ id: "passkey-2" }]);
});

test("the recovery code removes every passkey, once, and both attempts are in the audit log", async () => {
  const { client, recoveryCode } = await openEnrolled();
  const recover = (code: string) => client.request("passkey.recover", { code });
  await expect(recover("00000-00000-00000-00000-00000")).rejects.toMatchObject({ code: "denied" });
  expect(await recover(recoveryCode.toLowerCase().replaceAll("-", " "))).toEqual({ removed: 1 });
  const { entries } = await client.request("audit", { action: "passkey.recover" });
  expect(entries.map(({ outcome }) => outcome)).toEqual(["ok", "error"]);
  await expect(recover(recoveryCode)).rejects.toMatchObject({ code: "denied" });
  expect(await client.request("hosts.map", MAP)).toEqual(MAP);
});

test("a restore brings back no passkey or session that was ended since, and keeps those of now", async () => {
  const { api, park, confirm, enrol, challenge, signIn, post, root, origin, client } = await openEnrolled();
  const [file, ended] = [join(root, "home.vyre"), await signIn()];
  await confirm(await park("backup", { file }));
  await post("sign-out", {}, ended);
  const second = createAuthenticator(origin);
  await confirm((await enrol(second)).error.act);
  await confirm(await park("passkey.remove", { id: "passkey-1" }));
  const withSecond = async (id: string) => confirm(id, second.get(await challenge(id)));

  expect(await withSecond(await park("restore", { file }))).toHaveProperty("result");
  expect((await api("passkey.list")).result.passkeys).toMatchObject([{ id: "passkey-2" }]);
  expect((await post("status", {}, ended)).status).toBe(401);

  await withSecond(await park("passkey.remove", { id: "passkey-2" }));
  await client.request("restore", { file });
  expect((await client.request("passkey.list", {})).passkeys).toEqual([]);
});

test.each([
  ["modules.lock.json", (path: string) => writeFileSync(path, "{")],
  ["home.json", (path: string) => writeFileSync(path, "{")],
  ["activity.db", rmSync],
])("with %s damaged a restore still needs the passkey, which it then keeps", async (name, damage) => {
  const { park, confirm, restart, home, root, api } = await openEnrolled();
  const file = join(root, "home.vyre");
  await confirm(await park("backup", { file }));
  await restart(() => damage(join(home, name)));
  const id = await park("restore", { file });
  expect((await api("presence.show", { id })).result.act).toMatchObject({ operation: "restore" });
  expect((await api("hosts.list")).error.code).toBe("damaged");
  expect(await confirm(id)).toHaveProperty("result");
  await park("hosts.map", MAP);
});

test("only these operations change something without always needing the passkey", () => {
  const none = {} as never;
  const operations = createOperations(none, none, none, none, none);
  const all = { ...operations, ...daemonOperations({ core: none, operations }, none, none, none) };
  const marked = (wanted: string) =>
    Object.entries(all)
      .flatMap(([name, { presence }]) => (presence === wanted || typeof presence === wanted ? name : []))
      .sort()
      .join(" ");
  expect(marked("undefined")).toMatch(/hooks.revoke hooks.url .*mcp.revoke mcp.url/);
  expect(marked("function")).toBe("call command.run gate.approveMany module.stage said server.stage slot.call");
  expect(marked("harmless").split(" ")).toEqual(
    `asks.revoke deck.link down gate.reject module.disable module.discard network.seen passkey.begin passkey.recover
     presence.cancel presence.challenge presence.confirm refusals.dismiss server.allow server.login.wait tips.take up
     vault.lock vault.login.wait vault.unlock`.split(/\s+/),
  );
});
