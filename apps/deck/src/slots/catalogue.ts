import type { Output } from "@vyre/daemon/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useRead } from "../daemon/use-read.js";

/** What the running modules offer. Several pages and the palette draw from it, so it is read once. */
export type Catalogue = Output<"slot.list"> & Output<"tools"> & Output<"command.list">;

const NOTHING: Catalogue = { slots: [], tools: [], commands: [] };

export const CatalogueContext = createContext(NOTHING);
export const useCatalogue = (): Catalogue => useContext(CatalogueContext);

export function useReadCatalogue(): Catalogue {
  return {
    ...NOTHING,
    ...useRead("slot.list", {}, ["modules"]).data,
    ...useRead("tools", { as: "person" }, ["modules"]).data,
    ...useRead("command.list", {}, ["modules"]).data,
  };
}
