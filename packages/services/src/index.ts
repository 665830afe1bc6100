export type { Keep, ServiceOptions } from "./base/options.js";
export type { Cursor, Cursors } from "./events/cursors.js";
export { createEvents, type EventFilter, type EventsOptions, type EventsService } from "./events/events.js";
export { createMemory, type MemoryFilter, type MemoryOptions, type MemoryService } from "./memory/memory.js";
export type { MemoryRow } from "./memory/table.js";
export { createPush, type PushOptions, type PushPolicy, type PushService } from "./push/push.js";
export type { Notice, NoticeState } from "./push/table.js";
export { type AuditOptions, type AuditService, createAudit } from "./records/audit/audit.js";
export type { AuditEntry, AuditInput } from "./records/audit/entry.js";
export type { AuditFilter } from "./records/audit/table.js";
export type { LogEntry, LogLevel } from "./records/logs/line.js";
export { createLogs, type LogFilter, type LogsOptions, type LogsService } from "./records/logs/logs.js";
export { createUsage, type UsageService } from "./records/usage/usage.js";
export { createServices, type Services, type ServicesOptions } from "./services.js";
export type { SettingScope } from "./settings/levels.js";
export { type OwnSettingKey, ownSettings } from "./settings/own.js";
export {
  createSettings,
  type SettingChange,
  type SettingRow,
  type SettingsOptions,
  type SettingsService,
} from "./settings/settings.js";
export { parseSettingValue } from "./settings/values.js";
export type { SpendDay } from "./spend/ledger.js";
export { type Cost, createSpend, type Reservation, type SpendService } from "./spend/spend.js";
export { createTips, type TipsService } from "./tips/tips.js";
export type { UndoEntry, UndoOutcome } from "./undo/table.js";
export { createUndo, type UndoOptions, type UndoService } from "./undo/undo.js";
export { createWatchers, type Watcher, type WatchersOptions, type WatchersService } from "./watchers/watchers.js";
