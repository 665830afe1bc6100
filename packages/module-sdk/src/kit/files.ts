import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const pathOf = (folder: string | URL): string =>
  resolve(folder instanceof URL || folder.startsWith("file:") ? fileURLToPath(folder) : folder);
