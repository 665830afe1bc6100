import { expect, test } from "vitest";
import { codesOf, entry } from "./module.fixture.js";

const credentials = [{ id: "key", kind: "k", provider: "p", purpose: "p" }];
const ANSWERS = 'const get = () => ctx.fetch("https://flour.example"), posted = await ctx.vault.request("key", {});';

test.each([
  ["const { ok } = await get();", true],
  ['(await get()).headers.get("etag");', true],
  ["posted.ok;", true],
  ["await posted.json();", true],
  ["(await get()).headers.etag;", false],
  ["(await (await get()).json()).ok;", false],
  ["posted.body.ok; ({ ok: posted });", false],
])("%s takes an answer for a Response: %s", (code, does) => {
  const found = codesOf(entry(ANSWERS + code), { needs: { credentials, network: ["flour.example"] } });
  expect(found).toEqual(does ? ["not-a-response"] : []);
});

test.each([
  ["{ parameters: {}, execute() {} }", 2],
  ["{ input: {}, schema: {}, run() {} }", 0],
  ["{ ...{ run() {} }, handler() {} }", 0],
])("a tool defined as %s has %i keys under another SDK's name", (definition, count) => {
  const found = codesOf(entry(`ctx.tool("bakery.add", ${definition});`), { does: { tools: [{ name: "bakery.add" }] } });
  expect(found).toEqual(Array(count).fill("ignored-tool-key"));
});

test.each([
  ["function poll() { if (timer) timer = setTimeout(() => poll(), 1000); }", true],
  ["function next() { timer = setTimeout(poll, 1000); } async function poll() { next(); }", true],
  ["class Oven { poll() { this.timer = setTimeout(() => this.poll(), 1000); } }", true],
  ["function poll() { timer = setTimeout(poll, 60_000); }", false],
  ["function retry() { setTimeout(retry, 1000); }", false],
  ["function save() {} function changed() { clearTimeout(timer); timer = setTimeout(save, 500); }", false],
])("%s polls too fast: %s", (code, does) => {
  expect(codesOf(entry(`let timer; ${code}`))).toEqual(does ? ["fast-poll"] : []);
});
