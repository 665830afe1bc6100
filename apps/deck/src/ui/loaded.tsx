import type { ComponentChildren } from "preact";
import type { Reading } from "../daemon/use-read.js";
import { Problem } from "./callout.js";

/** Draws a reading once it is there. The daemon is local, so a spinner would only flash. */
export function Loaded<Data>({ from, children }: { from: Reading<Data>; children(data: Data): ComponentChildren }) {
  if (from.failure) return <Problem failure={from.failure} />;
  return from.data === undefined ? <div class="unseen" aria-busy="true" /> : children(from.data);
}
