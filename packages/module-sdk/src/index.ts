// Authors get these from ../index.d.ts, which holds the same types in one file.
export type * from "@vyre/contract";
