import type { ComponentChildren } from "preact";
import { Text } from "../value/text.js";

/** One row of a `<dl class="fields">`. With nothing to say, there is no row. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  if (!children) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{typeof children === "string" ? <Text>{children}</Text> : children}</dd>
    </>
  );
}

/** A row that lists lines of text. */
export function Facts({ name, lines = [] }: { name: string; lines?: string[] }) {
  return (
    <Fact name={name}>
      {lines.length > 0 && (
        <ul>
          {lines.map((line) => (
            <li key={line}>
              <Text>{line}</Text>
            </li>
          ))}
        </ul>
      )}
    </Fact>
  );
}
