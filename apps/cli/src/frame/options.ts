import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

/** Reads an amount. `Number` alone would take an empty text, `0x10` and `Infinity`. */
export function amount(text: string): number {
  if (/^\+?(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0, such as 25 or 0.5");
}

/** Reads a count or an id. */
export const whole =
  (from = 1, to?: number) =>
  (text: string): number => {
    const value = Number(text);
    if (/^\d{1,15}$/.test(text.trim()) && value >= from && value <= (to ?? value)) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${from}${to ? ` to ${to}` : ""}`);
  };

/** Gathers a flag that may be given several times. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Gathers a flag that is given as `key=value`, any number of times. */
export const pairs =
  <Value>(read: (text: string) => Value) =>
  (pair: string, earlier: Record<string, Value> = {}): Record<string, Value> => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined || value === undefined) throw new InvalidArgumentError("Write it as key=value");
    return { ...earlier, [key]: read(value) };
  };

/** Reads a name such as `bakery/supplier`. */
export function inModule(text: string): { module: string; id: string } {
  const [, module, id] = /^([^/]+)\/(.+)$/.exec(text) ?? [];
  if (module && id) return { module, id };
  throw new InvalidArgumentError("Write it as <module>/<id>");
}

/** A flag that takes one of a few words. */
export const oneOf = <Flags extends string, const Choices extends readonly string[]>(
  flags: Flags,
  help: string,
  choices: Choices,
) => new Option(flags, help).choices(choices);

/** The flag that stands in for a prompt. */
export const yes = new Option("-y, --yes", "do not ask first");

/** How many rows a list shows. */
export const limit = new Option("--limit <n>", "show this many, up to 1000").argParser(whole(1, 1000));

/** The flag that narrows a list to one module. */
export const ofModule = new Option("--module <name>", "only this module's");

/** How a check prints its findings. */
export const format = oneOf("--format <format>", "github prints annotations for GitHub Actions", ["text", "github"]);
