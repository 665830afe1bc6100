import { leaveAlone } from "./entries.js";

/** A key that an entry holds or asks for. */
export interface FoundKey {
  /** The name under which it goes into the vault, and by which `${NAME}` stands for it. */
  variable: string;
  /** Absent when the person has yet to give it. */
  value?: string;
  /** Where the value came from, such as `the file` or `$FLOUR_TOKEN`. */
  from: string;
}

/** Takes the keys out of one entry's texts. Each method gives its text back with `${NAME}` in a key's place. */
export type Keys = ReturnType<typeof createKeys>;

/** `apiKey`, `--api-key` and `Api-Key` are all `API_KEY`. */
const variableName = (name: string): string =>
  (name.replace(/([a-z])([A-Z])/g, "$1_$2").match(/[a-z0-9]+/gi) ?? [])
    .join("_")
    .toUpperCase()
    .replace(/^\d|^$/, "KEY_$&");

const SAYS_KEY =
  /(^|_)((API|ACCESS)?KEY|[A-Z]*(TOKEN|SECRET)|PASS(WORD|WD)?|PAT|AUTH(ORIZATION)?|CREDENTIALS?|COOKIE|BEARER)(_|$)/;
const IS_KEY = /(^|_)(API_?KEY|TOKEN|SECRET|PASS(WORD|WD)?|PAT|AUTHORIZATION)$/;
/** `AUTH_TYPE` is about a key, and `PROJECT_KEY` is an id at some vendors and a key at others. */
const MAY_BE_SETTING = /_(TYPE|MODE|METHOD|SCHEME|PREFIX|PROVIDER|NAME)$|(^|_)(PROJECT|SPACE|TEAM|SORT|PARTITION)_KEY$/;
/** A server signs with these or sends them in a body, where a placeholder cannot stand in. */
const NEEDS_THE_REAL_ONE = /SECRET_ACCESS_KEY|PRIVATE_KEY|CLIENT_SECRET|REFRESH_TOKEN|SIGNING_(KEY|SECRET)/;
const WELL_KNOWN =
  /\b(gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k[-_](?=.{0,40}\d)|ntn_|tvly-|figd_|lin_api_|sbp_|napi_|hf_|AIza)[\w-]{16,}/g;
/** `Name: value` and `--name value`, each written as one word. */
const HEADER_OR_OPTION = /^([\w-]+: ?|--[\w-]+ )(.+)$/s;
const NOT_FILLED_IN = /^<.*>$|^your[-_ ].*(key|token|here)$/i;

/** As `BAKERY_ORDERS`, `oauth2` and `streamableHttp` are, and a random text is not. */
const isWords = (value: string): boolean =>
  value
    .split(/[\W_]|(?<=[a-z]{2})(?=[A-Z][a-z]{2})/)
    .every((word) => /^([A-Z]{0,15}|[A-Z]?[a-z]{1,15})\d{0,4}$/.test(word));

/** Whether a value under this name is a key. With no value, whether one would be. */
export function isKey(name: string, value?: string): boolean {
  const variable = variableName(name);
  if (MAY_BE_SETTING.test(variable) && isWords(value ?? "")) return false;
  if (value === undefined) return SAYS_KEY.test(variable);
  if (/^(|true|false|\d{1,5})$|^(https?:\/\/|[.~]+\/|\/[\w.-]+\/.*\.\w+$)/i.test(value)) return false;
  return IS_KEY.test(variable) || (SAYS_KEY.test(variable) && (value.length >= 12 || value.includes("\0")));
}

function refuseWebhook(name: string, value: string): void {
  const [, host = "", path = ""] = /^https:\/\/([^/]+)(\/[^?#]*)/.exec(value) ?? [];
  if (/hook/i.test(name + host + path) && !isWords(path))
    leaveAlone("it has a webhook's address, which is itself a key and cannot be kept from it");
}

/** Starts with none. */
export function createKeys() {
  const found: FoundKey[] = [];
  const known = new Map<string, FoundKey>();

  function take(text: string, name: string, exactly = false): string {
    if (/^\$\{\w+\}$/.test(text)) return text;
    const earlier = known.get(text);
    if (!earlier && text.includes("\0")) return inText(text);
    const { value, from } = earlier ?? { value: NOT_FILLED_IN.test(text) ? undefined : text, from: "the file" };
    const wanted = exactly ? name : variableName(earlier?.variable ?? name);
    if (NEEDS_THE_REAL_ONE.test(variableName(wanted))) {
      leaveAlone(`it must hold the real ${wanted} to use it, and a walled server holds only placeholders`);
    }
    let variable = wanted;
    for (let n = 2; found.some((key) => key.variable === variable && key.value !== value); n++)
      variable = `${wanted}_${n}`;
    if (!found.some((key) => key.variable === variable)) found.push({ variable, value, from });
    known.set(text, earlier ?? { variable, value, from });
    return `\${${variable}}`;
  }

  function inText(text: string): string {
    if (/\b[a-z][\w+]*:\/\/[^\s/@]*:[^\s/@]+@|\bhttps?:\/\/[^\s/?#@"]+@/i.test(text)) {
      leaveAlone("it has a password inside an address, which cannot be kept from it");
    }
    let rest = text;
    // A short key may be an ordinary word elsewhere.
    for (const value of [...known.keys()].filter((value) => value.length >= 8 || value === text || value[0] === "\0")) {
      if (rest.includes(value)) rest = rest.split(value).join(take(value, ""));
    }
    return rest
      .replace(/(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{8,}/g, (value) => take(value, "TOKEN"))
      .replace(
        /(?<=(?:[?&]([\w-]+)=|"([\w-]+)": ?"))(?:[^"&#\s$]|\$(?!\{))+(?=["&#]|$)/g,
        (value, parameter?: string, field?: string) => {
          const name = parameter ?? field ?? "";
          return isKey(name, value) ? take(parameter ? percentDecoded(value) : value, name) : value;
        },
      )
      .replace(WELL_KNOWN, (value) => take(value, "TOKEN"))
      .replace(HEADER_OR_OPTION, (whole, name: string, value: string) =>
        isKey(name, value) && !value.includes("${") ? name + inNamed(name, value) : whole,
      );
  }

  /** For the value of a header or an option. */
  function inNamed(given: string, value: string): string {
    // `-t` is a token or a transport, so only its value can tell.
    const name = /^-[kt]$/.test(given) && !isWords(value) ? "KEY" : given;
    refuseWebhook(name, value);
    if (!isKey(name, value)) return inText(value);
    const [, scheme = "", secret = ""] = /^(?:(Bearer|Basic|Token)\s+)?(.*)$/is.exec(value) ?? [];
    return (scheme && `${scheme} `) + take(secret, /^authorization\b/i.test(name) ? "TOKEN" : name);
  }

  return {
    found,
    inText,
    /** Says that a value is a key wherever it turns up. Gives the text to put in its place for now. */
    know(key: FoundKey): string {
      const text = key.value ?? `\0${key.variable}\0`;
      known.set(text, key);
      return text;
    },
    /** For the value of an environment variable. Undefined when the variable is itself the key. */
    inVariable(name: string, value: string): string | undefined {
      if (/CREDENTIALS?(_FILE|_PATH)?$|(KEY|TOKEN)_(FILE|PATH)$/.test(variableName(name)) && /^[.~]*\//.test(value)) {
        leaveAlone(`it reads its key from the file in ${name}, so the key cannot be kept from it`);
      }
      refuseWebhook(name, value);
      const isWhole = known.has(value) || (isKey(name, value) && !/^(Bearer|Basic) |^[[{]/.test(value));
      const text = isWhole ? take(value, name, true) : inText(value);
      return text === `\${${name}}` ? undefined : text;
    },
    inNamed,
    // Some vendors make the address itself the secret, with a long random step in its path.
    inUrl: (url: string): string =>
      inText(url).replace(/(?<=[^/]\/)(?=[\w=-]*\d)[\w=-]{32,}(?=[/?]|$)/g, (step) => take(step, "URL_KEY")),
  };
}

const percentDecoded = (text: string): string => new URLSearchParams(`a=${text}`).get("a") ?? text;
