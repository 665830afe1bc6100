import type { Core } from "../core.js";
import { FLAG, NAME, NOTHING, shape } from "./fields.js";
import { harmless, operation, reading } from "./operation.js";

const MODULE = shape({ name: NAME });
const named = ({ name }: { name: string }) => ({ module: name });

/** Installing, changing and removing modules. */
export const moduleOperations = ({
  modules,
  wall,
  tokens,
  report,
}: Pick<Core, "report" | "modules" | "wall" | "tokens">) => ({
  /**
   * Checks a private copy of a folder, tarball or git URL, and answers its card and `id`. With `name` it is an update.
   * It installs nothing, and needs presence only when the check would run the module's code with no wall.
   */
  "module.stage": operation({
    input: shape({}, { source: NAME, name: NAME, trusted: FLAG, cwd: NAME }),
    presence: ({ name, trusted }) => trusted ?? (wall.kind === "none" && Boolean(name && modules.get(name)?.trusted)),
    run: ({ source, ...options }) => modules.stage(source, options),
  }),
  "module.discard": harmless(shape({ id: NAME }), ({ id }) => modules.discard(id).then(() => ({ discarded: id }))),
  /** Installs what `module.stage` named. Calling it is the person's consent to that card. */
  "module.add": operation({
    input: shape({ id: NAME }),
    run({ id }) {
      // Those of an earlier module of this name, if its removal was cut short.
      tokens.dropOrphans(modules);
      return modules.install(id);
    },
    subject: (_staged, { module }) => ({ module }),
  }),
  /** Installs a staged update. One that widens is `needs_yes` without `consent`. */
  "module.update": operation({
    input: shape({ id: NAME }, { consent: FLAG }),
    run: ({ id, consent }) => modules.update(id, { consent }),
    subject: (_staged, { module }) => ({ module }),
  }),
  "module.rollback": operation({
    input: shape({ name: NAME }, { consent: FLAG, restoreData: FLAG }),
    run: ({ name, ...options }) => modules.rollback(name, options),
    subject: named,
  }),
  "module.list": reading(NOTHING, () => ({ modules: modules.list() })),
  "module.show": reading(MODULE, ({ name }) => ({ module: modules.show(name) })),
  "module.enable": operation({
    input: MODULE,
    run: async ({ name }) => ({ module: await modules.enable(name) }),
    subject: named,
  }),
  /** Turning a module off must always be quick, so it needs no presence. */
  "module.disable": operation({
    input: MODULE,
    presence: "harmless",
    run: async ({ name }) => ({ module: await modules.disable(name) }),
    subject: named,
  }),
  /** Its webhooks' tokens go too, so that a later module of that name does not inherit them. */
  "module.remove": operation({
    input: shape({ name: NAME }, { data: FLAG }),
    run: ({ name, data }) =>
      modules.remove(name, { data }).finally(() => Promise.resolve(modules).then(tokens.dropOrphans).catch(report)),
    subject: named,
  }),
});
