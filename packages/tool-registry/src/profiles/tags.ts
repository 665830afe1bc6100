import { Failure } from "../failure.js";
import { isRecord } from "../schema.js";

/** `!env NAME` or `!setting a.b`. It stays unresolved until boot, so the resolved view never holds its value. */
export class Tag {
  readonly tag: string;
  readonly name: string;
  /** File and line. */
  readonly source: string;

  constructor(tag: string, name: string, source: string) {
    this.tag = tag;
    this.name = name;
    this.source = source;
  }

  toString(): string {
    return `${this.tag} ${this.name}`;
  }
}

export interface TagValues {
  env: Readonly<Record<string, string | undefined>> | false;
  settings: object;
}

const SECRET_KEY =
  /secret|token|passw|passphrase|credential|authorization|cookie|(^|[^a-z])(api|access|private)?keys?$/i;
const URL_PASSWORD = /(:\/\/[^/:@\s]*:)[^/\s]*@/g;
const MASK = "********";

const mapValues = (record: object, change: (value: unknown, key: string) => unknown): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

const ownValue = (from: unknown, key: string): unknown =>
  isRecord(from) && !(from instanceof Tag) && Object.hasOwn(from, key) ? from[key] : undefined;

function lookUp(tag: Tag, { env, settings }: TagValues, trail: Tag[]): unknown {
  const bad = (cause: string): Failure => new Failure(`${tag.source}: ${tag} ${cause}`, { code: "bad_file" });
  if (trail.includes(tag)) throw bad("refers to itself");
  if (tag.tag === "!env" && !env) throw bad("cannot be used in this profile. Write the value itself");
  const value = tag.tag === "!env" ? ownValue(env, tag.name) : tag.name.split(".").reduce(ownValue, settings);
  if (value !== undefined) return value;
  throw bad(tag.tag === "!env" ? "is not set in the environment" : "is not under settings in profile.yml");
}

/** Replaces every tag by its value. */
export function fillTags(value: unknown, values: TagValues, trail: Tag[] = []): unknown {
  if (value instanceof Tag) return fillTags(lookUp(value, values, trail), values, [...trail, value]);
  if (Array.isArray(value)) return value.map((item) => fillTags(item, values, trail));
  return isRecord(value) ? mapValues(value, (item) => fillTags(item, values, trail)) : value;
}

/** A copy that is safe to show: tags as written, and anything under a key that sounds secret hidden. */
export function maskSecrets(value: unknown, secret = false): unknown {
  if (value instanceof Tag) return String(value);
  if (Array.isArray(value)) return value.map((item) => maskSecrets(item, secret));
  if (isRecord(value)) {
    const soundsSecret = (key: string): boolean => SECRET_KEY.test(key.replace(/([a-z])([A-Z])/g, "$1_$2"));
    return mapValues(value, (item, key) => maskSecrets(item, secret || soundsSecret(key)));
  }
  if (secret) return MASK;
  return typeof value === "string" ? value.replace(URL_PASSWORD, `$1${MASK}@`) : value;
}
