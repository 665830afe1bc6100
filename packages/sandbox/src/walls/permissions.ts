import { outermost } from "./runtime.js";

/** The second layer: Node's permission model, which also denies processes, workers, addons and the inspector. */
export function permissionFlags(read: string[], write: string): string[] {
  const knows = (flag: string) => process.allowedNodeEnvironmentFlags.has(flag);
  return [
    knows("--permission") ? "--permission" : "--experimental-permission",
    "--disable-warning=ExperimentalWarning",
    // `node:sqlite` opens files without asking the permission model.
    ...(knows("--no-experimental-sqlite") ? ["--no-experimental-sqlite"] : []),
    ...outermost([...read, write]).map((path) => `--allow-fs-read=${path}`),
    `--allow-fs-write=${write}`,
    // Node 20 warns about a comma in a lone flag, which once separated paths.
    ...(write.includes(",") ? [`--allow-fs-write=${write}/.vyre`] : []),
  ];
}
