import { type MemberNode, parse, type ValueNode } from "@humanwhocodes/momoa";
import type { SendStep } from "@vyre/contract";
import type { Edit, Step } from "./edits.js";

function memberOf(node: ValueNode | undefined, key: string): MemberNode | undefined {
  return node?.type === "Object"
    ? node.members.find(({ name }) => name.type === "String" && name.value === key)
    : undefined;
}

const replacing = ({ loc }: Pick<ValueNode, "loc">, text: string): Edit => ({
  start: loc.start.offset,
  end: loc.end.offset,
  text,
});

/** Removes a member and one comma beside it, with its line if nothing else is there. Comments stay. */
function removing(member: MemberNode, commas: number[], text: string, isLast: boolean): Edit[] {
  const { start, end } = replacing(member, "");
  const comma = (isLast ? commas.findLast((at) => at < start) : commas.find((at) => at >= end)) ?? end;
  const stop = comma === end ? end + 1 : end;
  const indent = /\r?\n[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? "";
  const isAlone = /^[ \t]*\r?\n/.test(text.slice(stop));
  const cut = { start: isAlone ? start - indent.length : start, end: stop, text: "" };
  return comma === end ? [cut] : [cut, { start: comma, end: comma + 1, text: "" }];
}

/** Adds a list after a member: on lines of its own, indented alike, if that member has a line of its own. */
function adding(after: MemberNode, key: string, items: unknown[], text: string): Edit {
  const { start, end } = replacing(after, "");
  const [newLine] = /\r?\n[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start)) ?? [];
  const inner = newLine ? newLine + (newLine.endsWith("\t") ? "\t" : "  ") : "";
  const spaced = (item: unknown): string => JSON.stringify(item, null, 1).replace(/\n */g, " ");
  const list = items.map((item) => inner + spaced(item)).join(newLine ? "," : ", ");
  return { start: end, end, text: `,${newLine ?? " "}"${key}": [${list}${newLine ?? ""}]` };
}

/** The rewrites of `module.json`, and what they leave. The text must be readable JSON. */
export function manifestSteps(text: string, plans: Record<string, SendStep[]>): Step[] {
  const { body, tokens = [] } = parse(text, { mode: "jsonc", allowTrailingCommas: true, tokens: true });
  const steps: Step[] = [];
  const step = ({ loc }: Pick<ValueNode, "loc">, says: string, edits?: Edit[]) =>
    steps.push({ place: { file: "module.json", line: loc.start.line, column: loc.start.column }, says, edits });

  const [old, current] = [memberOf(body, "apiVersion"), memberOf(body, "vyre")];
  if (old && current) {
    const commas = tokens.filter(({ type }) => type === "Comma").map(({ loc }) => loc.start.offset);
    const isLast = body.type === "Object" && body.members.at(-1) === old;
    step(old, 'removed apiVersion, which "vyre" replaces', removing(old, commas, text, isLast));
  } else if (old && "value" in old.value && String(old.value.value) === "1") {
    step(old, 'apiVersion is now "vyre": "1"', [replacing(old.name, '"vyre"'), replacing(old.value, '"1"')]);
  } else if (old)
    step(old, 'apiVersion is not 1: replace it with "vyre" and the contract that the module is written for');
  else if (!current) step(body, 'add "vyre": "1", the contract that the module is written for');

  const does = memberOf(body, "does")?.value;
  const tools = memberOf(does, "tools")?.value;
  for (const { value: entry } of tools?.type === "Array" ? tools.elements : []) {
    const [name, outward] = [memberOf(entry, "name")?.value, memberOf(entry, "outward")];
    const plan = name?.type === "String" && Object.hasOwn(plans, name.value) ? plans[name.value] : undefined;
    if (name?.type === "String" && outward && plan?.length && !memberOf(entry, "sends"))
      step(outward, `tool "${name.value}" now declares what it sends`, [adding(outward, "sends", plan, text)]);
    if (entry.type !== "String") continue;
    const object = `{ "name": ${JSON.stringify(entry.value)}, "reach": "anyone" }`;
    step(entry, `tool "${entry.value}" is now an object`, [replacing(entry, object)]);
    step(entry, `give tool "${entry.value}" a summary, and check its reach and whether it is outward`);
  }

  const [senders, cli] = [memberOf(does, "senders"), memberOf(memberOf(body, "shows")?.value, "cli")];
  if (senders) step(senders, "mark each tool of does.senders as outward, then remove does.senders");
  if (cli) step(cli, "move each command of shows.cli to does.commands, then remove shows.cli");
  return steps;
}
