import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkModule } from "./index.js";
import { codesOf, entry, type Files, moduleWith } from "./module.fixture.js";

test("one run reports the manifest and the code, each at its place", () => {
  const source = `\ufeff${entry('\tctx.call("notes.add");', 'import "net";')}`.replaceAll("\n", "\r\n");
  const { findings } = checkModule(pathToFileURL(moduleWith({ "index.js": source }, { version: 1 })));
  expect(findings.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`)).toEqual([
    "module.json:3:14 wrong-type",
    "index.js:1:8 forbidden-import",
    "index.js:3:2 undeclared-call",
  ]);
});

test("code is still checked when module.json cannot be read", () => {
  expect(codesOf({ "module.json": "{", "index.js": entry("ctx.ask(); fetch();") })).toEqual([
    "json-syntax",
    "global-network",
  ]);
});

test("a newer contract is the only thing reported", () => {
  expect(codesOf(entry("", 'import "net";'), { vyre: "2", roles: 1 })).toEqual(["unsupported-contract"]);
});

test("a folder that is not there is a finding", () => {
  expect(checkModule(join(moduleWith(), "gone")).findings).toMatchObject([{ code: "no-manifest" }]);
});

test("none of the module's code is run", () => {
  const dir = moduleWith({
    "index.js": entry("", 'import fs from "fs"; fs.writeFileSync(new URL("ran", import.meta.url), "");'),
  });
  expect(checkModule(dir).ok).toBe(true);
  expect(existsSync(join(dir, "ran"))).toBe(false);
});

test("a tool's place is its ctx.tool call, or else its declaration", () => {
  const tools = [{ name: "bakery.add" }, { name: "bakery.list" }];
  const { placeOf } = checkModule(
    moduleWith({ "index.js": entry('  ctx.tool("bakery.add", {});') }, { does: { tools } }),
  );
  expect(placeOf("bakery.add")).toEqual({ file: "index.js", line: 3, column: 3 });
  expect(placeOf("bakery.list")).toMatchObject({ file: "module.json", line: 11 });
  expect(placeOf()).toMatchObject({ file: "index.js", line: 2 });
});

test("the size limit counts the packages that are reached, and no others", () => {
  const limits = { folderBytes: 2 ** 20, folderFiles: 100 };
  const files = { "node_modules/big/index.js": "", "node_modules/big/data": Buffer.alloc(2 ** 20) };
  expect(checkModule(moduleWith(files), { limits }).ok).toBe(true);
  const { findings } = checkModule(moduleWith({ ...files, "index.js": entry("", 'import "big";') }), { limits });
  expect(findings).toMatchObject([{ message: "the folder is over the limit of 1 MB" }]);
});

test("ctx is followed down a chain of 2,000 files", () => {
  const files: Files = {
    "index.js": entry("f0(ctx);", 'import f0 from "./0.js";'),
    "2000.js": "export default (c) => c.ask();",
  };
  for (let n = 0; n < 2000; n++) files[`${n}.js`] = `import next from "./${n + 1}.js"; export default (c) => next(c);`;
  expect(checkModule(moduleWith(files)).findings).toMatchObject([{ code: "undeclared-door", file: "2000.js" }]);
});

const repeated = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join("\n");

test.each([
  ["deep brackets", `${"[".repeat(50_000)}${"]".repeat(50_000)}`],
  ["a long chain of members", `ctx${".a".repeat(50_000)}()`],
  ["a long chain of calls", `ctx${".a(ctx)".repeat(1_000)}`],
  ["a long sum", `ctx.call(${'"a" + '.repeat(2_000)}"a")`],
  [
    "a string that doubles",
    `const s0 = "ab";${repeated(200, (n) => `const s${n + 1} = s${n} + s${n};`)} ctx.call(s200);`,
  ],
  ["a long chain of names", `const c0 = ctx;${repeated(5_000, (n) => `const c${n + 1} = c${n};`)} c5000.ask();`],
  [
    "objects that spread twice",
    `const o0 = {};${repeated(100, (n) => `const o${n + 1} = { ...o${n}, ...o${n} };`)} ctx.push.offer(o100);`,
  ],
  ["a class that extends itself", "class A extends A { constructor(c) { super(c); } } new A(ctx).a(ctx);"],
])("%s is answered", (_, body) => {
  expect(checkModule(moduleWith({ "index.js": entry(body) })).findings).toBeInstanceOf(Array);
});

const { statement } = fc.letrec<{ expression: string; statement: string }>((tie) => {
  const shaped = (...shapes: string[]) =>
    fc
      .tuple(fc.constantFrom(...shapes), tie("expression"), tie("expression"))
      .map(([shape, x, y]) => shape.replace("X", () => x).replace("Y", () => y));
  const atoms =
    "ctx a b f C this null 1n /x/ import.meta require process globalThis fetch ctx.tool ctx.fetch ctx.memory.teach".split(
      " ",
    );
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        ...atoms,
        '"./index.js"',
        '"__proto__"',
        '"node:module"',
        '"%"',
        '"#"',
        '""',
        '"\\0"',
        '"https://[/"',
      ),
      shaped(
        "(X)(Y)",
        "(X)(a, Y)",
        "(X)?.[Y]",
        "new (X)(Y)",
        "(X + Y)",
        "(X ?? Y)",
        "({ ...X, examples: Y })",
        "[X, , ...Y]",
        "import(X)",
        "((a = X) => Y)",
        "(X).bind(Y)",
        "(b = X)",
      ),
    ),
    statement: shaped(
      "X;",
      "var a = X;",
      "var { a, b: [b = X], ...f } = Y;",
      "function f(a, { b }) { return X; }",
      "(X).a = Y;",
      "var C = class extends (X) { a = Y; };",
      "for (a of X) Y;",
    ),
  };
});

test("generated programs, whole or damaged, always get an answer with places", () => {
  const dir = moduleWith();
  const property = fc.property(
    fc.array(statement, { maxLength: 6 }),
    fc.option(fc.tuple(fc.nat(200), fc.string())),
    (lines, damage) => {
      const source = entry(lines.join("\n"));
      writeFileSync(
        join(dir, "index.js"),
        damage ? source.slice(0, damage[0]) + damage[1] + source.slice(damage[0]) : source,
      );
      for (const { code, line = 0, column = 0 } of checkModule(dir).findings) {
        expect(Math.min(line, column)).toBeGreaterThan(0);
        if (!damage) expect(code).not.toBe("syntax-error");
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});
