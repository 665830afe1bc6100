import { BlockList } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkUrl, isPublicAddress } from "./index.js";

const RUNS = { seed: 8, numRuns: 1000 };
const RESERVED = `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12
  192.0.0.0/24 192.0.2.0/24 192.31.196.0/24 192.52.193.0/24 192.88.99.0/24 192.168.0.0/16 192.175.48.0/24
  198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`
  .split(/\s+/)
  .map((range) => ({ base: range.replace(/\/.*/, ""), bits: Number(range.replace(/.*\//, "")) }));

const toNumber = (address: string) => Buffer.from(address.split(".").map(Number)).readUInt32BE();
const dotted = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff).join(".");
const groups = (value: number) => `${(value >>> 16).toString(16)}:${(value & 0xffff).toString(16)}`;
const anyV4 = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const reservedV4 = fc
  .tuple(fc.constantFrom(...RESERVED), anyV4)
  .map(([{ base, bits }, offset]) => toNumber(base) + (offset % 2 ** (32 - bits)));

test("IPv4 agrees with an independent list of reserved ranges, at their edges too", () => {
  const reserved = new BlockList();
  for (const { base, bits } of RESERVED) reserved.addSubnet(base, bits);
  const edges = RESERVED.flatMap(({ base, bits }) => [-1, 2 ** (32 - bits)].map((step) => toNumber(base) + step));
  const addresses = fc.oneof(anyV4, reservedV4, fc.constantFrom(...edges)).map(dotted);
  fc.assert(
    fc.property(addresses, (address) => isPublicAddress(address) === !reserved.check(address)),
    RUNS,
  );
});

test("a reserved address is denied in every spelling that the URL parser reads", () => {
  const spellings = (value: number) => [
    dotted(value),
    `${dotted(value)}.`,
    `${value}`,
    `0x${value.toString(16)}`,
    `0${value.toString(8)}`,
    `[::ffff:${dotted(value)}]`,
    `[::${groups(value)}]`,
    `[64:ff9b::${groups(value)}]`,
    `[2002:${groups(value)}::1]`,
  ];
  fc.assert(
    fc.property(reservedV4, (value) => {
      for (const host of spellings(value)) expect(() => checkUrl(`https://${host}/`)).toThrow("is a private address");
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("IPv6 is public only inside 2000::/3, or as a public IPv4 address behind NAT64", () => {
  const global = new BlockList();
  global.addSubnet("2000::", 3, "ipv6");
  global.addSubnet("64:ff9b::", 96, "ipv6");
  fc.assert(
    fc.property(fc.ipV6(), (address) => !isPublicAddress(address) || global.check(address, "ipv6")),
    RUNS,
  );
  expect(["2606:4700::1111", "64:ff9b::5db8:d822"].map(isPublicAddress)).toEqual([true, true]);
});

test.each([
  "::",
  "::1",
  "fe80::1",
  "fd00::1",
  "ff02::1",
  "2001:db8::1",
  "2001::1",
  "2606:4700::1%eth0",
  "",
  "8.8",
  "kit",
])("%j is not public", (address) => expect(isPublicAddress(address)).toBe(false));
