import { styleText } from "node:util";

type Brush = (text: string) => string;

/** The few styles that the CLI uses, named by what they mean. */
export type Paint = Record<"strong" | "quiet" | "good" | "warn" | "bad" | "accent", Brush>;

/** Colours for a terminal, and none for a pipe, a file, `NO_COLOR` or a dumb terminal. */
export function paintFor(isTerminal: boolean): Paint {
  const isOn = isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const brush = (style: Parameters<typeof styleText>[0]): Brush =>
    isOn ? (text) => styleText(style, text, { validateStream: false }) : (text) => text;
  return {
    strong: brush("bold"),
    quiet: brush("dim"),
    good: brush("green"),
    warn: brush("yellow"),
    bad: brush("red"),
    accent: brush("cyan"),
  };
}
