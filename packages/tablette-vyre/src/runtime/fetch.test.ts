import { expect, test } from "vitest";
import { webFetch } from "./fetch.js";

test("bytes that are not text come through unharmed", async () => {
  const bytes = Uint8Array.from([0x89, 0x50, 0xff, 0x00]);
  const door = async () => ({ status: 200, headers: {}, bytes: async () => bytes });
  const response = await webFetch(door)("https://shops.example/logo.png");
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(bytes);
});
