/** A backup is a gzipped tar of a home's contents, with this file in it. */
export const LABEL_FILE = "vyre-backup.json";
export const BACKUP_FORMAT = 1;

/** What a backup says of itself. */
export interface Label {
  /** The format of the home that it was taken from. */
  home: number;
  /** When it was taken, in milliseconds since the epoch. */
  at: number;
  /** What the vault gave for it. */
  key: unknown;
}

/** The names at the top of a backup, beside its label. */
export const CONTENTS = {
  databases: ["state.db", "activity.db"],
  code: ["modules.lock.json", "modules", "snapshots", "kept"],
  data: ["data", "connections"],
  profiles: ["profiles", "patch.yml"],
};

export const BACKED_UP = Object.values(CONTENTS).flat();

/** Whether a restore replaces this entry of a home. Anything else that the person keeps there stays. */
export const isReplaced = (name: string): boolean =>
  BACKED_UP.includes(name) || /^((state|activity)\.db[.-].*|vault-.*\.key|home\.json)$/.test(name);
