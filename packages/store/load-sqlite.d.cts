declare function loadSqlite(): unknown;
export = loadSqlite;
