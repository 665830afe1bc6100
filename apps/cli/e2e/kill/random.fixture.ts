import { createHash } from "node:crypto";

/** A stream of choices that depends only on the seed and the name, whatever other streams have drawn. */
export function randomFor(seed: number, name: string) {
  let draws = 0;
  const fraction = (): number =>
    createHash("sha256").update(`${seed} ${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const pick = <T>(items: readonly T[]): T => items[Math.floor(fraction() * items.length)] as T;
  const shuffled = <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, place: fraction() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { fraction, pick, shuffled };
}

export type Random = ReturnType<typeof randomFor>;
