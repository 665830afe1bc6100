const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_LINE = "\r\u001b[2K";

/** A bar that is filled to a fraction from 0 to 1. */
export const bar = (fraction: number): string => "█".repeat(Math.round(fraction * 20)).padEnd(20, "░");

/** Shows a label on the terminal while slow work runs, and leaves no trace. A function is asked for it at each frame. A pipe or a file sees nothing. */
export async function progress<Result>(
  label: string | (() => Promise<string>),
  work: () => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();
  let frame = 0;
  let text = typeof label === "string" ? label : "";
  let isAsking = false;
  async function draw(): Promise<void> {
    // A line that wrapped could not be cleared.
    stderr.write(`${CLEAR_LINE}${FRAMES[frame++ % FRAMES.length]} ${text.slice(0, (stderr.columns || 80) - 3)}`);
    if (typeof label === "string" || isAsking) return;
    isAsking = true;
    text = await label().catch(() => text);
    isAsking = false;
  }
  const timer = setInterval(draw, 120);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (frame > 0) stderr.write(CLEAR_LINE);
  }
}
