import { expect, test } from "vitest";
import { answerOf, bodyInHand, bodyOf } from "./index.js";

const FORM = { status: 201, headers: { "content-type": "application/x-www-form-urlencoded" } };

test.each([
  ["text", (answer) => answer.text()],
  ["json", (answer) => answer.json().catch((error) => error.name)],
  ["arrayBuffer", async (answer) => [...new Uint8Array(await answer.arrayBuffer())]],
  ["blob", (answer) => answer.blob().then(async (blob) => [blob.type, await blob.text()])],
  ["formData", async (answer) => [...(await answer.formData())]],
  ["body", (answer) => new Response(answer.body, answer).text()],
  ["clone", async (answer) => [answer.clone().status, await answer.clone().text(), await answer.text()]],
])("an answer of bytes is read by %s as any Response is", async (_, read) => {
  for (const text of ["kg=25", '{"kg":25}', ""]) {
    const seen = async (answer) => [
      answer instanceof Response,
      answer.bodyUsed,
      await read(answer),
      answer.bodyUsed,
      await answer.text().catch((error) => error.name),
    ];
    expect(await seen(answerOf(Buffer.from(text), FORM))).toEqual(await seen(new Response(text || null, FORM)));
  }
});

test("its bytes are not copied, and taking them leaves it fit to be read", async () => {
  const bytes = Buffer.from("rye");
  const answer = answerOf(bytes, {});
  expect(bodyInHand(answer)).toBe(bytes);
  expect(await bodyOf(answer)).toBe(bytes);
  expect(await answer.text()).toBe("rye");
});
