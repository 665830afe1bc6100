export async function moduleVerbs(a: string, b: unknown): Promise<never> {
  throw new Error(a + b);
}
