/** One timed attempt. It gives its own figure, so that its set-up stays off the clock. */
export type Sample = () => Promise<number>;

const IN_FLIGHT = 64;

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (index: number) => sorted[index] ?? Number.NaN;
  return (at((sorted.length - 1) >> 1) + at(sorted.length >> 1)) / 2;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each side. The sides take turns, each round starts with the next one, and warm-ups are dropped. */
export async function interleaved<Side extends string>(
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  sides: Record<Side, Sample>,
): Promise<Record<Side, number>> {
  const turns = Object.entries<Sample>(sides).map(([name, sample]) => ({ name, sample, figures: [] as number[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    const first = round % turns.length;
    for (const { sample, figures } of [...turns.slice(first), ...turns.slice(0, first)]) figures.push(await sample());
  }
  const medians = turns.map(({ name, figures }) => [name, median(figures.slice(warmUps))]);
  return Object.fromEntries(medians);
}

/** The median time of `count` calls made one after another, in microseconds. */
export const latency =
  (count: number, call: () => Promise<unknown>): Sample =>
  async () => {
    const times: number[] = [];
    while (times.length < count) times.push(await milliseconds(call));
    return median(times) * 1000;
  };

/** Calls a second, over `count` calls with 64 in flight. */
export const rate =
  (count: number, call: () => Promise<unknown>): Sample =>
  async () => {
    let left = count;
    const lane = async () => {
      while (left-- > 0) await call();
    };
    return (count * 1000) / (await milliseconds(() => Promise.all(Array.from({ length: IN_FLIGHT }, lane))));
  };
