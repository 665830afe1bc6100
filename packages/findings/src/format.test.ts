import { expect, test } from "vitest";
import { finding, formatFrame, formatGithub, formatLine } from "./index.js";

const call = finding("undeclared-call", { tool: "notes.add" }, { file: "index.js", line: 2, column: 2 });

test("a line has the place, the message and the fix", () => {
  expect(formatLine(call)).toBe(
    "index.js:2:2: ctx.call notes.add, which needs.tools does not list. Add notes.add to needs.tools.",
  );
  expect(formatLine(finding("start-too-slow", {}))).toBe(
    "start did not return within 2 s. Do slow work after start returns.",
  );
});

test("a frame points at the column, past tabs and hidden text", () => {
  expect(formatFrame(call, '// \u001b[2K\r\n\tctx.call("notes.add");\r\n').split("\n")).toEqual([
    "problem[undeclared-call]: ctx.call notes.add, which needs.tools does not list",
    "  at index.js:2:2",
    "  1 | // \\u{1b}[2K",
    '  2 |   ctx.call("notes.add");',
    "    |   ^",
    "  fix: Add notes.add to needs.tools.",
  ]);
});

test("a frame shows only the near part of a very long line", () => {
  const [, , row = "", caret = ""] = formatFrame(
    { ...call, line: 1, column: 5001 },
    `${"a".repeat(5000)}X${"a".repeat(5000)}`,
  ).split("\n");
  expect(row.length).toBeLessThan(120);
  expect(row[caret.indexOf("^")]).toBe("X");
});

test("an annotation cannot be broken out of", () => {
  const odd = finding(
    "unshipped-package",
    { specifier: "%0A\n::error::<x>" },
    { file: "a,b:c.js", line: 1, column: 8 },
  );
  expect(formatGithub(odd, "modules/bakery")).toMatch(
    /^::error file=modules\/bakery\/a%2Cb%3Ac\.js,line=1,col=8,title=unshipped-package::imports %250A\\n::error::<x>, [^\n]+$/,
  );
  expect(formatGithub(finding("json-comment", {}))).toMatch(/^::warning title=json-comment::/);
});
