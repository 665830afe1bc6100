/** The modes of the Tablette app, in the order that it shows them. */
export const MODES = ["sketch", "explore", "learn", "build"] as const;

/** One of {@link MODES}. */
export type Mode = (typeof MODES)[number];

/** A module's stable id. With an underscore after it, it starts the name of each of its tools. */
export type ModuleId = string;

/** An endpoint that a module reads. */
export interface ModuleDataSource {
  id: string;
  label: string;
  /** It may hold placeholders, such as `{z}/{x}/{y}` or a `<lang>` host part. */
  endpoint: string;
  /** `"none"`, or the kind of credential that it takes. */
  auth: string;
  cors: boolean;
  methods: string[];
  license: string;
  licenseUrl?: string;
  attribution: string;
}

/** A field of the module catalogue. */
export interface ModuleSettingSpec {
  key: string;
  label: string;
  type: "string" | "number" | "boolean";
  /** Shown in the form. It is never merged into `ctx.settings`. */
  default?: string | number | boolean;
  placeholder?: string;
  description?: string;
  /** Drawn as a password field. The value still lives in the browser. */
  secret?: boolean;
}

/** The files of the project that the person has open. */
export interface ModuleWorkspace {
  /** Every path, through all folders, sorted. */
  listFiles(): Promise<string[]>;
  readFile(path: string): Promise<string>;
  writeFile(path: string, text: string): Promise<void>;
  exists(path: string): Promise<boolean>;
  /** Shows the file in the editor. */
  openFile(path: string): Promise<void>;
  /** Calls the listener after each write. Returns its undo. */
  subscribeFiles(listener: () => void): () => void;
}

/** What a host may offer to tools and Surfaces. */
export interface ModuleHost {
  workspace?: ModuleWorkspace;
  /** Runs the workspace's app, and says whether it started. */
  runApp?: () => boolean;
  setMode?: (mode: Mode, reason?: string) => void;
}

interface SharedContext extends ModuleHost {
  enabled: Set<ModuleId>;
  /** Reports a span that began at `start`, a reading of `now`. */
  trace: (label: string, start: number, detail?: string) => void;
  now: () => number;
  markRun?: (ok: boolean) => void;
  fetch: typeof fetch;
}

/** What a host has for all modules. Each module's {@link ModuleContext} is cut from it. */
export interface ModuleRuntime extends SharedContext {
  settingsFor: (id: ModuleId) => Record<string, unknown>;
}

/** The argument of `createTools`. */
export interface ModuleContext extends SharedContext {
  /** Absent when the module is only being inspected. */
  mode?: Mode;
  /** What the person has set, without defaults. */
  settings: Record<string, unknown>;
  /** The attribution of the modules that count in this mode. */
  credits: string[];
}

/** The part of a tool from the `ai` package that a host relies on. */
export interface ModuleTool {
  description?: string;
  inputSchema?: unknown;
  execute?(input: unknown, options: { toolCallId: string; messages: unknown[]; abortSignal?: AbortSignal }): unknown;
}

/** Tools by name. */
export type ModuleTools = Record<string, ModuleTool>;

/** The props of a Surface. */
export interface ModuleSurfaceProps {
  /** Hands a prompt to Sketch. */
  onUse?: (prompt: string) => void;
  host?: ModuleHost;
}

/** A React component: a function, a class, or what `lazy` and `memo` return. Spelled out so that React stays optional. */
export type ModuleSurface =
  | ((props: ModuleSurfaceProps) => unknown)
  | (new (
      props: ModuleSurfaceProps,
    ) => unknown)
  | { readonly $$typeof: symbol };

/** The descriptor that a module's package exports. */
export interface StudioModule {
  id: ModuleId;
  label: string;
  /** One line for the catalogue. */
  description: string;
  /** Equal to the package's version. */
  version: string;
  /** A site path such as `/modules/<id>`, a legacy `tasks/feature/<id>.md`, or an http(s) URL. */
  docs: string;
  /** Where its tools and prompt are offered. */
  modes: readonly Mode[];
  defaultEnabled: boolean;
  dataSources: readonly ModuleDataSource[];
  /** Credit lines. They may hold HTML. */
  attribution: readonly string[];
  /** Its section of the system prompt. */
  prompt: string;
  /** Called for each request. */
  createTools: (ctx: ModuleContext) => ModuleTools;
  settings?: readonly ModuleSettingSpec[];
  Surface?: ModuleSurface;
}

/** Something wrong with a descriptor. A warning never fails a check. */
export interface Issue {
  code: string;
  severity: "problem" | "warning";
  /** Where it is, such as `weather.dataSources[0].cors`. */
  path: string;
  /** What is wrong, worded to follow the path. */
  message: string;
  fix: string;
}
