import type { Finding, FindingArgs, FindingCode, Place } from "@vyre/findings";
import type { Draft, ManifestReading } from "@vyre/manifest/core";
import type { AnyNode } from "acorn";
import type { Analysis } from "../analyse.js";
import type { DoorCall, Import } from "../flow/uses.js";

/** What every rule is given. */
export interface Context extends Analysis {
  manifest: Draft;
  placeInManifest: ManifestReading["placeOf"];
  report<Code extends FindingCode>(at: AnyNode | Place, code: Code, args: FindingArgs<Code>): void;
  /** Reports a finding that is already worded. */
  add(finding: Finding): void;
}

/** A rule has a handler for each thing that it wants to see. */
export interface Rule {
  /** Each import, in whichever form it is written. */
  import?(site: Import, context: Context): void;
  /** Each call of a member of `ctx`, under whichever name it is made. */
  door?(call: DoorCall, context: Context): void;
  /** Each node of each file that the entry reaches. */
  node?(node: AnyNode, context: Context): void;
  /** Once. */
  module?(context: Context): void;
}
