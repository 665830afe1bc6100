import type { ComponentChildren } from "preact";

/** A table that scrolls sideways on a phone, by touch or by keyboard. */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section class="card scrolls" aria-label={label} tabIndex={0}>
      <table class="table">{children}</table>
    </section>
  );
}
