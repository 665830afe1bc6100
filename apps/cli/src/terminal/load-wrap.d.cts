declare function loadWrap(): typeof import("fast-wrap-ansi");
export = loadWrap;
