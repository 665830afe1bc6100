import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface PageProps {
  title: string;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  tabs?: { label: string; href: string; current: boolean }[];
  children?: ComponentChildren;
}

export function Page({ title, lead, actions, tabs, children }: PageProps) {
  return (
    <div class="page">
      <header>
        <div class="row">
          <h1 class="grow" tabIndex={-1}>
            {title}
          </h1>
          {actions}
        </div>
        {lead && <p class="muted">{lead}</p>}
        {tabs && (
          <nav class="tabs" aria-label={`Parts of ${title}`}>
            {tabs.map(({ label, href, current }) => (
              <a key={href} class="tab" href={href} aria-current={current ? "page" : undefined}>
                {label}
              </a>
            ))}
          </nav>
        )}
      </header>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: Omit<PageProps, "tabs">) {
  const id = useId();
  return (
    <section class="section" aria-labelledby={id}>
      <header>
        <div class="grow">
          <h2 id={id}>{title}</h2>
          {lead && <p class="muted small">{lead}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}
