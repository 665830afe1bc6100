// @ts-check

/** @typedef {{ id: number, source: string, title: string, link: string, summary: string }} Item */
/** @typedef {{ url: string, title: string, etag: string | null, problem: string | null }} Feed */

const STEPS = [
  "CREATE TABLE digest_feeds (url TEXT PRIMARY KEY, title TEXT NOT NULL, etag TEXT, problem TEXT)",
  "CREATE TABLE digest_digests (id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, text TEXT NOT NULL)",
  `CREATE TABLE digest_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    feed TEXT NOT NULL,
    key TEXT NOT NULL,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    link TEXT NOT NULL,
    summary TEXT NOT NULL,
    digest INTEGER,
    UNIQUE (feed, key)
  )`,
  "CREATE INDEX digest_items_digest ON digest_items (digest)",
  "CREATE TABLE digest_days (day TEXT PRIMARY KEY)",
];
const ITEM = "id, source, title, link, summary";
/** Far more than one fetch gives, so that an entry is forgotten only long after it has left its feed. */
const KEPT_FOR_A_FEED = 1000;

/** @type {(code: string, message: string) => Error} */
export const refusal = (code, message) => Object.assign(new Error(message), { code });

/**
 * All that the module keeps. An item is new until a digest takes it.
 * @param {import("@vyre/module-sdk").Store} store
 */
export function openShelf({ db, migrate }) {
  migrate(STEPS);

  /** @type {<Result>(work: () => Result) => Result} */
  function together(work) {
    db.exec("BEGIN");
    try {
      const result = work();
      db.exec("COMMIT");
      return result;
    } catch (error) {
      db.exec("ROLLBACK");
      throw error;
    }
  }

  return {
    /** @returns {Feed[]} */
    feeds: () => db.prepare("SELECT url, title, etag, problem FROM digest_feeds ORDER BY title").all(),
    /** @type {(feed: Feed) => void} */
    putFeed({ url, title, etag, problem }) {
      db.prepare("INSERT OR REPLACE INTO digest_feeds VALUES (?, ?, ?, ?)").run(url, title, etag, problem);
    },
    /** @type {(url: string) => boolean} */
    dropFeed: (url) =>
      together(() => {
        db.prepare("DELETE FROM digest_items WHERE feed = ? AND digest IS NULL").run(url);
        return db.prepare("DELETE FROM digest_feeds WHERE url = ?").run(url).changes > 0;
      }),
    /** @type {(feed: string, source: string, newestFirst: import("./feed.js").Entry[]) => void} */
    addItems: (feed, source, newestFirst) =>
      together(() => {
        const add = db.prepare("INSERT OR IGNORE INTO digest_items VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)");
        for (const { key, title, link, summary } of newestFirst.toReversed())
          add.run(feed, key, source, title, link, summary);
        const old = "SELECT id FROM digest_items WHERE feed = ? ORDER BY id DESC LIMIT -1 OFFSET ?";
        db.prepare(`DELETE FROM digest_items WHERE id IN (${old})`).run(feed, KEPT_FOR_A_FEED);
      }),
    /**
     * A digest's items, or with `null` the new ones: each feed's newest first, so that a busy feed hides no other.
     * @type {(digest: number | null) => Item[]}
     */
    itemsOf: (digest) =>
      db
        .prepare(
          `SELECT ${ITEM} FROM digest_items WHERE digest IS ?
           ORDER BY row_number() OVER (PARTITION BY feed ORDER BY id DESC), id`,
        )
        .all(digest),
    /** @type {(id: number) => Item} */
    item(id) {
      /** @type {Item | undefined} */
      const item = db.prepare(`SELECT ${ITEM} FROM digest_items WHERE id = ?`).get(id);
      if (!item) throw refusal("not_found", `there is no item ${id}. See their ids with: vyre digest latest`);
      return item;
    },
    /** @type {(text: string, items: Item[]) => number} */
    addDigest: (text, items) =>
      together(() => {
        const id = Number(
          db.prepare("INSERT INTO digest_digests VALUES (NULL, ?, ?)").run(Date.now(), text).lastInsertRowid,
        );
        const take = db.prepare("UPDATE digest_items SET digest = ? WHERE id = ?");
        for (const item of items) take.run(id, item.id);
        return id;
      }),
    /** @returns {{ id: number, at: number, text: string } | undefined} */
    latest: () => db.prepare("SELECT id, at, text FROM digest_digests ORDER BY id DESC LIMIT 1").get(),
    /** True only the first time for each day. @type {(day: string) => boolean} */
    claimDay: (day) => db.prepare("INSERT OR IGNORE INTO digest_days VALUES (?)").run(day).changes > 0,
    /** @type {(day: string) => void} */
    freeDay: (day) => void db.prepare("DELETE FROM digest_days WHERE day = ?").run(day),
  };
}

/** @typedef {ReturnType<typeof openShelf>} Shelf */
