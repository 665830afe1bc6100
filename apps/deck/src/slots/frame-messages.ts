import { isRecord } from "@vyre/contract";

/** What a module's page may say to the Deck. It is that module's code, so anything else is dropped. */
export type FrameMessage = { height: number } | { id: number; tool: string; input: unknown };

const MAX_HEIGHT = 4_000;

export function readFrameMessage(data: unknown): FrameMessage | undefined {
  if (!isRecord(data)) return undefined;
  const { height, id, tool, input } = data;
  if (typeof height === "number" && height >= 0) return { height: Math.min(Math.ceil(height), MAX_HEIGHT) };
  if (typeof id !== "number" || typeof tool !== "string" || typeof input !== "string") return undefined;
  try {
    return { id, tool, input: JSON.parse(input) };
  } catch {
    return undefined;
  }
}
