import type { JsonSchema } from "@vyre/contract";
import * as Type from "typebox";
import {
  anything,
  eventPattern,
  flag,
  list,
  mapOf,
  oneOf,
  retired,
  section,
  shaped,
  text,
  toolName,
  word,
} from "./schema-parts.js";

const moduleName = (description?: string) =>
  shaped("^[a-z][a-z0-9-]{1,40}$", "2 to 41 lowercase letters, digits and dashes, starting with a letter", description);

const step = section("One write: method and url, or connection and tool.", [], {
  method: shaped("^[A-Za-z]{3,20}$", "a method such as POST", "The HTTP method."),
  url: text("The URL, with any query."),
  body: anything("The body: JSON, or the fields of a form."),
  connection: text("The provider of a connection."),
  tool: text("The connection's tool."),
  input: anything("Its input."),
});

const tool = section("One tool.", ["name"], {
  name: toolName("The module's name, a dot and a verb."),
  summary: text("One lowercase line for the install card."),
  reach: oneOf(
    ["anyone", "asked", "modules", "hook"],
    "Who may call it. anyone (the default): the person, agents, and modules that list it. asked: an agent only when the person asked. modules: Vyre's own. hook: the webhook route.",
  ),
  outward: oneOf(["send", "post", "pay", "delete"], "It acts as the person outside, so calls wait at the Gate."),
  sends: list(
    step,
    "The writes that an approval covers, in order. Strings may hold {input.a.b}, {setting.key}, {answer.0.id}, {uuid}, {now} and {any}. Without it, the plan is learned from the examples.",
  ),
  cost: oneOf(["paid"], "It spends money through the module's own model or API use."),
  verify: section(
    "On a hook tool: Vyre checks each delivery's signature, and runs it once.",
    ["scheme", "credential"],
    {
      scheme: oneOf(["github", "stripe", "slack", "standard-webhooks"], "How the vendor signs."),
      credential: word("The id under needs.credentials of the signing secret. It needs no host."),
    },
  ),
});

const command = section("One command.", ["verb", "tool"], {
  verb: word("The word after the module's name on the command line."),
  tool: toolName("The declared tool that it calls."),
  summary: text("One lowercase line for --help."),
  args: list(Type.String(), "The input keys that positional arguments fill, in order."),
});

const schedule = section("One schedule.", ["tool", "cron"], {
  tool: toolName("The declared tool that it calls, of reach anyone."),
  cron: shaped(
    "^[\\w*,/#? -]{9,100}$",
    'five fields such as "0 7 * * MON-FRI"',
    "Minute, hour, day, month and weekday.",
  ),
  input: mapOf(Type.Unknown(), "The input of each call."),
  timezone: text("Such as Europe/Berlin. The default is the machine's."),
});

const does = section("What the module offers.", [], {
  tools: list(Type.Union([tool, { ...toolName(), deprecated: true }]), "Every tool that start registers."),
  commands: list(command, "Commands of the vyre program, under the module's name."),
  schedules: list(schedule, "Tools that Vyre calls by the clock, as the caller schedule."),
  watchers: list(shaped("\\.json$", "the path of a .json file"), "Watcher presets, relative to the folder."),
  senders: retired("Deprecated. Mark the tool outward."),
  providers: retired("Built in only."),
});

const watches = section("The events that it emits and follows.", [], {
  emits: list(
    shaped("^[a-z][a-z0-9-]*\\.[a-z][a-z0-9-]*$", "noun.verb, with one dot, in lowercase"),
    "Every type that it emits. The noun should be the module's name.",
  ),
  on: list(eventPattern(), "Every pattern that it subscribes to."),
});

const capsuleEntry = section("How one tool appears.", [], {
  title: text("Its title."),
  input: anything("Input to call it with."),
  hide: anything("What to leave out."),
});

const shows = section("Where it appears.", [], {
  deck: list(
    shaped(
      "^(settings|(now|renderer):[a-z][a-z0-9.-]*|(slash|view|panel):[a-z][a-z0-9_-]*)$",
      "now:tool, renderer:tool, slash:verb, settings, view:name or panel:name",
    ),
    "Slots in the Deck. A view is views/name.html and a panel is panels/name.html.",
  ),
  notices: list(word(), "The kinds that ctx.push.offer raises."),
  capsule: Type.Union([Type.Array(Type.String()), mapOf(capsuleEntry, "By tool.")], {
    description: "Tools to offer in a launcher: a list, or an entry for each.",
  }),
  cli: retired("Deprecated. Use does.commands."),
  streams: retired("Built in only."),
});

const setting = section("One setting.", ["key", "label", "type"], {
  key: shaped("^[a-z][a-z0-9-]*\\.[a-zA-Z][\\w.-]*$", "module.key", "The module's name, a dot and a key."),
  label: text("What a form calls it."),
  type: oneOf(["enum", "bool", "int", "number", "string", "list", "object", "model"], "The type of its value."),
  default: anything("Its value until someone sets one."),
  levels: list(
    oneOf(["account", "project", "device", "session"], "One level."),
    "Where it can be set. The default is account.",
  ),
  apply: oneOf(["live", "session", "restart"], "When a change takes effect. The default is live."),
  min: Type.Number({ description: "The smallest number allowed." }),
  max: Type.Number({ description: "The largest number allowed." }),
  enum: list(Type.Unknown(), "The values allowed."),
  choices: list(Type.Unknown(), "The values that a form offers."),
  labels: mapOf(Type.String(), "What to show for each value."),
  group: text("The heading that it goes under."),
  help: text("A sentence shown beside it."),
  advanced: flag("Keep it out of the short form."),
  secret: flag("Mask it wherever it is shown. The module can still read it."),
  confirm: anything("Only the person may change it, after confirming."),
  security: anything("It bears on security, so only the person may change it."),
});

const hostPattern = () =>
  shaped(
    "^((\\*\\.[a-z0-9-]+\\.)?[a-z0-9-]+(\\.[a-z0-9-]+){0,126}|\\[[0-9a-f:.]+\\])(:[1-9][0-9]{0,4})?$",
    "host, host:port or *.domain, in lowercase, with no scheme or path",
  );

const httpsUrl = (description: string) =>
  shaped(
    "^https://[a-z0-9-]+(\\.[a-z0-9-]+)+(:[1-9][0-9]{0,3})?(/[!-~]*)?$",
    "an https URL, with its host in lowercase",
    description,
  );

const oauth = section(
  "The person signs in with OAuth, in place of pasting a key. It needs hosts.",
  ["authorizeUrl", "tokenUrl", "scopes"],
  {
    authorizeUrl: httpsUrl("The vendor's sign-in page."),
    tokenUrl: httpsUrl("The vendor's token endpoint."),
    scopes: list(Type.String(), "The access that it asks for."),
    params: mapOf(Type.String(), "More parameters for the sign-in page, such as access_type."),
  },
);

const credential = section("One credential.", ["id", "kind", "provider", "purpose"], {
  id: word("The name that ctx.vault.request and ctx.vault.placeholder use."),
  kind: text("What it is, such as api-credential."),
  provider: text("Who issues it."),
  purpose: text("Why the module needs it, for the install card."),
  item: text("Its name in the module's own part of the vault. The default is the id."),
  group: text("Credentials that are shown together."),
  optional: flag("The module works without it."),
  multiple: flag("The person may have several."),
  hosts: list(hostPattern(), "Where the key goes. A default, which the person sees before it is bound."),
  auth: shaped(
    "^(bearer|basic|path|auto|(header|query):[\\w.~\\[\\]-]{1,100})$",
    "bearer, basic, path, header:<name> or query:<name>",
    "How the key is sent. The default is bearer. With path, it goes where the URL has its placeholder.",
  ),
  help: text("Where the person finds the key."),
  oauth,
});

const connection = section("One connection.", ["provider", "purpose"], {
  provider: word("The name that ctx.connections.call uses."),
  purpose: text("Why the module needs it, for the install card."),
});

const needs = section("The doors that it uses. The install card shows each.", [], {
  tools: list(toolName(), "Every tool that it calls with ctx.call, and gate.request for ctx.gate.request."),
  credentials: list(credential, "Keys that ctx.vault.request attaches and the module never sees."),
  network: list(
    hostPattern(),
    "Public hosts that ctx.fetch, ctx.http.fetch and dependencies may reach with no key. A *.domain entry does not cover the domain itself.",
  ),
  connections: list(connection, "Vendors' MCP servers."),
  spend: section("Needed for ctx.ask and ctx.spend.", ["dailyUsd"], {
    dailyUsd: Type.Number({ minimum: 0, description: "The most that it may spend in a UTC day, in US dollars." }),
  }),
  vault: retired("Built in only. Use needs.credentials."),
});

const tip = section("One tip.", ["id", "text"], {
  id: text("Unique in the module."),
  text: Type.String({ minLength: 1, maxLength: 140, description: "The tip, in at most 140 characters." }),
  surfaces: list(Type.String(), "Where it may be shown."),
  level: text("Who it is for."),
  trigger: text("When it is shown."),
  since: text("The module version that brought it."),
  key: text("A shortcut that it mentions."),
  command: text("A command that it mentions."),
  docs: text("Where to read more."),
  about: text("What it is about."),
});

const teaches = section("What it tells Vyre and the person.", [], {
  memory: list(
    shaped("^[a-z][a-z0-9_.-]*$", "one lowercase word, dashes and dots allowed"),
    "The kinds that ctx.memory.write writes: fact, note or both. An older module may name its own.",
  ),
  tips: list(tip, "Tips, each shown once."),
});

const manifest = section("A Vyre module's module.json.", ["name", "version", "vyre", "description"], {
  $schema: text("The address of this schema, for editors."),
  name: moduleName("It prefixes every tool, event, setting and table."),
  version: shaped(
    "^\\d+\\.\\d+\\.\\d+(-[0-9A-Za-z.-]+)?(\\+[0-9A-Za-z.-]+)?$",
    "a version such as 0.1.0",
    "The module's own version.",
  ),
  vyre: shaped(
    "^[1-9]\\d{0,3}(\\.(0|[1-9]\\d{0,3}))?$",
    'a contract version such as "1" or "1.2"',
    "The module contract that it is written for.",
  ),
  apiVersion: Type.Number({ description: "Deprecated. Use vyre.", deprecated: true }),
  description: shaped("\\S", "one plain sentence", "One plain sentence for the install card."),
  main: text("The entry file, an ES module inside the folder. The default is index.js."),
  roles: list(oneOf(["box", "local", "mac", "windows"], "One role."), "Where it loads. The default is box."),
  requires: Type.Union(
    [
      Type.Array(moduleName()),
      mapOf(shaped("^([~^<>=*xX]|v?\\d)[\\w .*+|~^<>=-]*$", "a version range such as ^1.2.0"), "A range by name."),
    ],
    { description: "Modules that must be running first: names, or a version range for each name." },
  ),
  does,
  watches,
  shows,
  settings: list(setting, "What the person can set."),
  needs,
  teaches,
  replaces: retired("Built in only."),
  "x-keep-awake": flag("Start with the daemon and never sleep."),
  "x-private-words": list(text("One word or name."), "Words that must never appear in an example or a tip."),
});

const $schema = "https://json-schema.org/draft/2020-12/schema";

/** Every key of `module.json`, as a JSON Schema. Serialise it for editors. */
export const SCHEMA: JsonSchema = { $schema, $id: "https://vyre.run/schema/module-1.json", ...manifest };

/** Every key of a watcher preset, as a JSON Schema. */
export const WATCHER_SCHEMA: JsonSchema = {
  $schema,
  ...section("A watcher preset. It only describes, and runs no code.", ["id", "summary", "when"], {
    $schema: text("The address of a schema, for editors."),
    id: shaped("^[a-z][a-z0-9./_-]*$", "a lowercase name such as big-order", "Unique in the module."),
    summary: section("What the person reads before turning it on.", ["when", "do"], {
      when: text("What it waits for."),
      do: text("What then happens."),
    }),
    when: section("What sets it off.", ["event"], {
      event: eventPattern("The type of the event."),
      match: mapOf(Type.Unknown(), "The value that each of these payload keys must have."),
    }),
  }),
};
