import { createScheduler, type Scheduler } from "@vyre/schedules";
import { createWebhooks, type Webhooks } from "@vyre/webhooks";
import type { Core } from "./core.js";
import { schedulesIn } from "./schedules.js";

/** The two entrances with nobody behind them. What goes wrong there is in the module's log, since no caller hears it. */
export function openTriggers({
  state,
  host,
  modules,
  vault,
  tokens,
  services,
  now,
  report,
}: Pick<Core, "state" | "host" | "modules" | "vault" | "tokens" | "services" | "now" | "report">): {
  webhooks: Webhooks;
  scheduler: Scheduler;
} {
  const warn = (tool: string, words: string): void =>
    services.logs.write(tool.slice(0, tool.indexOf(".")), "warn", words);
  const webhooks = createWebhooks({
    host,
    db: state,
    now,
    isOpen: (route) => tokens.routes().includes(`hook:${route}`),
    isToken: (route, token) => tokens.routeOf(token) === `hook:${route}`,
    signer(module, id) {
      const item = modules.get(module)?.manifest.needs?.credentials?.find((entry) => entry.id === id)?.item ?? id;
      return (message, key) => vault.sign(module, item, message, key);
    },
    onRefused: ({ name }, { message }) => warn(name, `a delivery to ${name} was refused: ${message}`),
  });
  const scheduler = createScheduler({
    host,
    db: state,
    now,
    schedules: () => schedulesIn(host, modules),
    onAnswer: ({ tool }, { error }) => error && warn(tool, `the scheduled call of ${tool} failed: ${error.message}`),
    onError: report,
  });
  return { webhooks, scheduler };
}
