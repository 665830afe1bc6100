import type { Answer } from "./answers.js";
import type { ToolInfo, Who } from "./tools.js";

/** Who is calling. The entrance that took the call builds this; nothing in a call's input can change it. */
export interface Caller {
  who: Who;
  /** The agent's name, the module's name, or the person's entrance (`cli` or `deck`). */
  name: string;
  /** The person tapped a control that a module drew. An outward tool is then held. */
  slot?: boolean;
  project?: string;
  thread?: string;
}

/** How a caller follows a call while it runs. */
export interface CallWatch {
  /** Cancels it. A call that has not begun never does, and a running tool hears through `meta.signal`. */
  signal?: AbortSignal | undefined;
  /** Hears `meta.progress`. */
  progress?: ((done: number, total?: number, message?: string) => void) | undefined;
}

/** What an entrance, such as an MCP server, needs from a host. */
export interface ToolHost {
  /** The tools that this caller can reach, or all of them. Listing starts nothing. */
  tools(caller?: Caller): ToolInfo[];
  /** Routes one call. It never rejects: a refusal is `{ error }`. */
  call(tool: string, input: unknown, caller: Caller, watch?: CallWatch): Promise<Answer>;
  /** Calls the listener when the list of tools changes. Returns its undo. */
  onToolsChanged(listener: () => void): () => void;
  /**
   * Why every call is denied for now, if it is. A host whose tools follow a file looks at that file here,
   * so an entrance that keeps the list asks before each request.
   */
  problem?(): string | undefined;
}
