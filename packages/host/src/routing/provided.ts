import { type Meta, type ToolInfo, toFailure } from "@vyre/contract";
import { type Enter, lazyValidator, type Tool } from "../tool.js";

/** A tool that the embedding program implements. It is routed like any module's. */
export interface ProvidedTool extends Partial<Omit<ToolInfo, "module">> {
  name: string;
  /** Closed to modules, as Vyre's own tools are. */
  builtIn?: boolean;
  run(input: never, meta: Meta): unknown;
}

export function providedTool({ run, builtIn, ...given }: ProvidedTool): Tool {
  const { name, description = name, input = { type: "object" }, examples = [], reach = "anyone" } = given;
  const enter: Enter = async (value, meta) => {
    try {
      return { data: JSON.parse(JSON.stringify(await run(value as never, meta)) ?? "null") };
    } catch (thrown) {
      return { error: toFailure(thrown) };
    }
  };
  return {
    info: { ...given, description, input, examples, reach, module: name.split(".", 1)[0] ?? name },
    validate: lazyValidator(input),
    builtIn,
    ready: () => enter,
  };
}
