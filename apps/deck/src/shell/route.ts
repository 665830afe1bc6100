import { cell } from "../ui/cell.js";

function read(): string[] {
  try {
    return location.hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** The parts of the address after `#/`. They never leave the browser. */
export const route = cell(read());

export function followAddress(): void {
  addEventListener("hashchange", () => route.set(read()));
}

export const href = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}

/** Goes to a page once some work is done, unless the person has gone elsewhere meanwhile. */
export async function goAfter(work: Promise<unknown>, ...parts: string[]): Promise<void> {
  const from = location.hash;
  await work;
  if (location.hash === from) go(...parts);
}
