import {
  type CommandEntry,
  isRecord,
  type Outward,
  parseJson,
  type ToolInfo,
  VyreError,
  visible,
} from "@vyre/contract";

/** One input of a module's command. */
export interface CommandOption {
  /** The key in the tool's input. Its flag is `--<key>`. */
  key: string;
  /** JSON Schema types. Empty when any will do. */
  types: string[];
  required: boolean;
  /** The module's own words. */
  description?: string;
  choices?: unknown[];
  default?: unknown;
}

/** `vyre <module> <verb>`, with all that its help needs. `summary` and `description` are the module's own words. */
export interface Command {
  module: string;
  verb: string;
  tool: string;
  summary?: string;
  description: string;
  outward?: Outward;
  /** The keys that positional arguments fill, in order. */
  args: string[];
  options: CommandOption[];
  /** Such as `vyre bakery add <customer> <items> [--note <string>]`. */
  usage: string;
  /** The tool's first example. */
  example?: unknown;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

const propertiesOf = (schema: unknown): Record<string, unknown> =>
  isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};

const typeOfValue = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** The types that a schema names, by `type`, by its listed values, or in its branches. */
export function typesOf(schema: unknown): string[] {
  if (!isRecord(schema)) return [];
  if (schema.type) return [schema.type].flat().map(String);
  if (Array.isArray(schema.enum)) return [...new Set(schema.enum.map(typeOfValue))];
  if ("const" in schema) return [typeOfValue(schema.const)];
  return [...new Set([schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap(typesOf))];
}

export function describeCommand({ verb, args = [], summary }: CommandEntry, tool: ToolInfo): Command {
  const required: unknown[] = Array.isArray(tool.input.required) ? tool.input.required : [];
  const options = Object.entries(propertiesOf(tool.input)).map(([key, schema]): CommandOption => {
    const { description, enum: choices, default: preset } = Object(schema);
    return { key, types: typesOf(schema), required: required.includes(key), description, choices, default: preset };
  });
  const words = [
    ...args.map((key) => (required.includes(key) ? `<${key}>` : `[${key}]`)),
    ...options.flatMap(({ key, types, required }) => {
      const flag = types.join() === "boolean" ? `--${key}` : `--${key} <${types.join("|") || "value"}>`;
      return args.includes(key) ? [] : required ? flag : `[${flag}]`;
    }),
  ];
  const { module, name, description, outward, examples } = tool;
  const usage = visible(["vyre", module, verb, ...words].join(" "));
  const about = { summary: summary ?? tool.summary, description, example: examples[0]?.input };
  return { module, verb, tool: name, outward, args, options, usage, ...about };
}

/** Text that does not read as a wanted type stays text, for the tool's schema to explain. */
function convert(text: string, schema: unknown): unknown {
  const types = typesOf(schema);
  if (types.includes("string")) return text;
  if (types.includes("boolean") && /^(true|yes|on|false|no|off)$/i.test(text)) return /^(true|yes|on)$/i.test(text);
  if ((types.includes("number") || types.includes("integer")) && DECIMAL.test(text)) {
    // An integer that would be rounded stays text, which the schema then refuses.
    return /^[+-]?\d+$/.test(text) && !Number.isSafeInteger(Number(text)) ? text : Number(text);
  }
  if (types.includes("array") && !text.startsWith("[")) return [convert(text, Object(schema).items)];
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** Reads what follows `vyre <module> <verb>` into the tool's input. A list grows with each repeat of its flag. */
export function parseArguments(argv: readonly string[], command: Command, tool: ToolInfo): Record<string, unknown> {
  const schemas = new Map(Object.entries(propertiesOf(tool.input)));
  const input = new Map<string, unknown>();
  const misuse = (why: string) => new VyreError("usage", `${visible(why)}. Usage: ${command.usage}`);
  const isA = (type: string, key = ""): boolean => typesOf(schemas.get(key)).join() === type;
  const loosely = (key: string): string => key.replace(/[-_]/g, "").toLowerCase();
  const keyFor = (flag: string) =>
    schemas.has(flag) ? flag : [...schemas.keys()].find((key) => loosely(key) === loosely(flag));

  function put(key: string, text: string): void {
    const [before, value] = [input.get(key), convert(text, schemas.get(key))];
    if (input.has(key) && !Array.isArray(before)) throw misuse(`${key} is given twice`);
    input.set(key, Array.isArray(before) ? before.concat(value) : value);
  }

  const positionals: string[] = [];
  for (const rest = [...argv]; rest.length > 0; ) {
    const word = rest.shift() as string;
    const [, flag, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (word === "--") positionals.push(...rest.splice(0));
    else if (flag === undefined) positionals.push(word);
    else if (!keyFor(flag) && flag.startsWith("no-") && isA("boolean", keyFor(flag.slice(3)))) {
      put(keyFor(flag.slice(3)) as string, "false");
    } else {
      const key = keyFor(flag) ?? (schemas.size === 0 || tool.input.additionalProperties ? flag : undefined);
      if (key === undefined) throw misuse(`there is no option --${flag}`);
      const isSwitch = isA("boolean", key) && !/^(true|false)$/.test(rest[0] ?? "");
      const text = attached ?? (isSwitch ? "true" : rest[0]?.startsWith("--") ? undefined : rest.shift());
      if (text === undefined) throw misuse(`--${flag} needs a value`);
      put(key, text);
    }
  }

  const open = command.args.filter((key) => !input.has(key));
  positionals.forEach((text, index) => {
    const key = open[index] ?? (isA("array", open.at(-1)) ? open.at(-1) : undefined);
    if (key === undefined) throw misuse(`"${text}" is one argument too many`);
    put(key, text);
  });
  return Object.fromEntries(input);
}
