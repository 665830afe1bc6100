import { MAX_WIRE_NAME, RESERVED_NAMES } from "@vyre/manifest";

const MAX_MODULE_NAME = 41;

const kebab = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z0-9])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-");

function unique(wanted: string, taken: Set<string>, maxLength = Infinity): string {
  let name = wanted.slice(0, maxLength);
  for (let n = 2; taken.has(name); n++) name = `${wanted.slice(0, maxLength - `-${n}`.length)}-${n}`;
  taken.add(name);
  return name;
}

/** The id itself where Vyre allows it. */
export function moduleNameOf(id: string): string {
  const name = kebab(id).replaceAll("_", "-");
  const isFree = /^[a-z]./.test(name) && !RESERVED_NAMES.includes(name);
  return (isFree ? name : `tablette-${name}`).slice(0, MAX_MODULE_NAME);
}

/** Underscores become dots, which MCP turns back, so that an agent sees the names which the prompt uses. */
export function toolNamer(id: string, module: string): (tool: string) => string {
  const taken = new Set<string>();
  return (tool) => {
    const verb = kebab(tool.slice(id.length + 1)).replaceAll("_", ".");
    return unique(`${module}.${/^[a-z]/.test(verb) ? verb : `tool${verb}`}`, taken, MAX_WIRE_NAME);
  };
}

export function settingNamer(module: string): (key: string) => string {
  const taken = new Set<string>();
  return (key) => unique(`${module}.${key.replace(/[^\w.-]+/g, "-").replace(/^(?![a-zA-Z])/, "key-")}`, taken);
}
