import { usageError } from "./failure.js";

/** One argument or flag of a command. `read` gets every value that was typed for it. */
export interface Param<Value = unknown> {
  kind: "argument" | "flag";
  help: string;
  /** What the value is called in the usage line. A flag with none is a switch. */
  label?: string;
  required?: boolean;
  many?: boolean;
  short?: string;
  choices?: readonly string[];
  read(typed: string[], name: string): Value | Promise<Value>;
}

/** A positional argument that must be given. */
export const argument = (help: string, choices?: readonly string[]): Param<string> => ({
  kind: "argument",
  help,
  choices,
  required: true,
  read: ([value = ""]) => value,
});

/** A positional argument that may be left out. */
export const optional = (help: string): Param<string | undefined> => ({
  kind: "argument",
  help,
  read: ([value]) => value,
});

/** All remaining positional arguments. */
export const rest = (help: string): Param<string[]> => ({ kind: "argument", help, many: true, read: (typed) => typed });

/** A flag that is on or off. */
export const toggle = (help: string, short?: string): Param<boolean> => ({
  kind: "flag",
  help,
  short,
  read: (typed) => typed.length > 0,
});

/** A flag with a value, or with one of a few. */
export function option<const Choice extends string = string>(
  label: string | readonly Choice[],
  help: string,
): Param<Choice | undefined> {
  const shape = typeof label === "string" ? { label } : { label: label.join("|"), choices: label };
  return { kind: "flag", help, ...shape, read: ([value]) => value as Choice | undefined };
}

/** A flag that may be given several times. */
export const repeated = (label: string, help: string): Param<string[]> => ({
  kind: "flag",
  label,
  help,
  many: true,
  read: (typed) => typed,
});

/** Makes a parameter one that must be given. */
export const needed = <Value>(param: Param<Value | undefined>) => ({ ...param, required: true }) as Param<Value>;

/** Reads an amount. `Number` alone would take an empty text, `0x10` and `Infinity`. */
export function readNumber(text: string, name: string): number {
  if (/^\+?(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
  throw usageError(`${name} must be a number from 0, such as 25 or 0.5, not ${JSON.stringify(text)}`);
}

function readWhole(text: string, name: string, from = 1, to?: number): number {
  const value = Number(text);
  if (/^\d{1,15}$/.test(text.trim()) && value >= from && value <= (to ?? value)) return value;
  throw usageError(`${name} must be a whole number from ${from}${to ? ` to ${to}` : ""}, not ${JSON.stringify(text)}`);
}

/** A flag whose value is a count or an id. */
export const whole = (label: string, help: string, from?: number, to?: number): Param<number | undefined> => ({
  ...option(label, help),
  read: ([value], name) => (value === undefined ? undefined : readWhole(value, name, from, to)),
});

/** A flag whose value is an amount. */
export const numeric = (label: string, help: string): Param<number | undefined> => ({
  ...option(label, help),
  read: ([value], name) => (value === undefined ? undefined : readNumber(value, name)),
});

/** A flag given as `key=value`, any number of times. */
export const pairs = <Value>(
  label: string,
  help: string,
  readValue: (text: string, name: string) => Value,
): Param<Record<string, Value> | undefined> => ({
  ...repeated(label, help),
  read(typed, name) {
    const entries = typed.map((pair) => {
      const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (key === undefined || value === undefined) throw usageError(`write ${name} as ${name} ${label}`);
      return [key, readValue(value, `${name} ${key}`)] as const;
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  },
});

/** Reads a parameter's text as JSON, the way people type it. */
export const asJson = (param: Param<string | undefined>): Param<unknown> => ({
  ...param,
  async read([text], name) {
    return text === undefined ? undefined : (await import("./json-argument.js")).readJson(text, name);
  },
});

/** The flag that stands in for a prompt. */
export const yes = toggle("do not ask first", "y");

/** How many rows a list shows. */
export const limit = whole("n", "show this many, up to 1000", 1, 1000);

/** The flag that narrows a list to one module. */
export const ofModule = option("name", "only this module's");

/** An id that is a number. */
export const numericId = (help: string): Param<number> => ({
  ...argument(help),
  read: ([value = ""], name) => readWhole(value, name),
});

/** An argument such as `bakery/supplier`. */
export const inModule = (help: string): Param<{ module: string; id: string }> => ({
  ...argument(help),
  label: "module/id",
  read([value = ""]) {
    const [, module, id] = /^([^/]+)\/(.+)$/.exec(value) ?? [];
    if (module && id) return { module, id };
    throw usageError(`name ${help} as <module>/<id>`);
  },
});
