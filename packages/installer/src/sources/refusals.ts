import { VyreError, visible } from "@vyre/contract";
import type { FolderLimits } from "../installer-type.js";

export const badSource = (problem: string, fix: string): VyreError =>
  new VyreError("bad_source", `${visible(problem)}. ${fix}`);

export const notPlain = (path: string): VyreError =>
  badSource(`${path} is a device, pipe, socket or hard link`, "A module ships only files and folders: remove it");

export const leadsOutside = (path: string): VyreError =>
  badSource(`${path} does not lead to a place inside the module's folder`, "Put the file itself there, or remove it");

function pastLimit(limit: string): VyreError {
  return new VyreError("limit", `it is past the limit of ${limit} for a module's folder. Ship only what it runs`);
}

export const tooLarge = ({ folderBytes }: FolderLimits): VyreError =>
  pastLimit(folderBytes >= 2 ** 20 ? `${folderBytes / 2 ** 20} MB` : `${folderBytes} bytes`);

/** Counts what a source holds, and throws `limit` as soon as that is too much. */
export function createTally(limits: FolderLimits): (kind: "file" | "folder", size?: number) => void {
  const counts = { file: 0, folder: 0 };
  let bytes = 0;
  return (kind, size = 0) => {
    bytes += size;
    if (bytes > limits.folderBytes) throw tooLarge(limits);
    if (++counts[kind] > limits.folderFiles) throw pastLimit(`${limits.folderFiles.toLocaleString("en")} ${kind}s`);
  };
}

/** An archive also spends a header and padding on each entry, and more on a long name. */
export const archiveBytes = ({ folderBytes, folderFiles }: FolderLimits): number =>
  folderBytes + folderFiles * 2048 + 64 * 1024;
