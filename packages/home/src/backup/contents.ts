export const DATA_FOLDER = "data";

/** What the installer keeps in a home, apart from its scratch folder. */
export const MODULE_ENTRIES = ["modules.lock.json", "modules", DATA_FOLDER, "snapshots", "kept"];

/** The person's own files in a home. A link among them is followed, so a backup has what it leads to. */
export const PROFILE_ENTRIES = ["profiles", "patch.yml"];

export const DATABASES = { state: "state.db", activity: "activity.db" } as const;

/** The names at the top of a backup, beside its label. */
export const BACKED_UP = [...Object.values(DATABASES), ...MODULE_ENTRIES, ...PROFILE_ENTRIES];

/** Whether a restore replaces this entry of a home. Anything else that the person keeps there stays. */
export const isReplaced = (name: string): boolean =>
  BACKED_UP.includes(name) || /^((state|activity)\.db[.-].*|vault-.*\.key)$/.test(name);
