import type { Failure } from "@vyre/contract";
import type { ComponentChildren } from "preact";
import { Text } from "../value/text.js";
import type { Tone } from "./badge.js";
import { Icon } from "./icon.js";

export function Callout({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`callout ${tone}`}>
      <Icon name={tone === "good" ? "check" : "alert"} />
      <div class="grow">{children}</div>
    </div>
  );
}

/** A refusal in the daemon's own words, announced as it appears. */
export function Problem({ failure }: { failure?: Failure }) {
  if (!failure) return null;
  return (
    <div role="alert">
      <Callout tone="bad">
        <Text>{failure.message}</Text>
      </Callout>
    </div>
  );
}
