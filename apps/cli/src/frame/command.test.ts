import { expect, test } from "vitest";
import { command, described, group } from "./command.js";
import { amount, limit, oneOf, pairs, repeated, yes } from "./options.js";

const order = () =>
  command("order", "order flour", { example: "vyre order flour", shape: "{}" })
    .argument("<item>", "what to order")
    .argument("[note]", "a note")
    .option("--per-day <n>", "how often", amount)
    .option("--reason <words>", "why")
    .addOption(oneOf("--as <who>", "who", ["agent", "person"]))
    .option("--host <host>", "where", repeated)
    .option("--max <key=n>", "bounds", pairs(amount))
    .addOption(limit)
    .addOption(yes);

async function parsed(line: string) {
  const given: object[] = [];
  const verb = order().action((item, note, flags) => void given.push({ item, note, ...flags }));
  await group("vyre", "all", [verb]).option("--agent <name>").parseAsync(line.split(" "), { from: "user" });
  return given[0];
}

test("flags and arguments come in any order and either spelling", async () => {
  expect(await parsed("order --per-day=2 flour --host a -y --host=b soon --max kg=0.5")).toEqual({
    item: "flour",
    note: "soon",
    perDay: 2,
    host: ["a", "b"],
    max: { kg: 0.5 },
    yes: true,
  });
  expect(described(order()).usage).toMatch(
    /^order <item> \[note] \[--per-day <n>] .* \[--as <agent\|person>] .* \[--yes]$/,
  );
});

test("a negative number, and anything after --, is an argument", async () => {
  expect(await parsed("order -2.5 -- --yes")).toEqual({ item: "-2.5", note: "--yes" });
});

test.each([
  ["order", "missing required argument 'item'"],
  ["order flour --yse", "unknown option '--yse'. Did you mean --yes?"],
  ["order flour --perday 2", "Did you mean --per-day?"],
  ["order flour --per-day", "'--per-day <n>' argument missing"],
  ["order flour --reason --yes", "--reason needs a value"],
  ["order flour --per-day 0x10", "It must be a number"],
  ["order flour --max kg=-1", "It must be a number from 0"],
  ["order flour --per-day 1 --per-day=2", "given twice"],
  ["order flour --yes=no", "unknown option '--yes'"],
  ["order flour --as baker", "Allowed choices are agent, person"],
  ["order flour --max kg", "Write it as key=value"],
  ["--agent kit order flour", "put the flags after order"],
  ...["0", "1001", "1.5", "-1", "ten"].map((typed) => [
    `order flour --limit ${typed}`,
    "a whole number from 1 to 1000",
  ]),
])("%j is a usage error that names the cause", async (line, message) => {
  await expect(parsed(line)).rejects.toMatchObject({ code: "usage", message: expect.stringContaining(message) });
});

test("a secret typed by mistake is not repeated", async () => {
  for (const line of ["order flour soon juniper-key", "order flour --secret=juniper-key"]) {
    await expect(parsed(line)).rejects.toMatchObject({ message: expect.not.stringContaining("juniper-key") });
  }
});
