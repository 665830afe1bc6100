import { link } from "../daemon/request.js";
import { useCatalogue } from "../slots/catalogue.js";
import { useCell } from "../ui/cell.js";
import { Icon } from "../ui/icon.js";
import { Toasts } from "../ui/toasts.js";
import { PAGES, titleOf } from "./pages.js";
import { href } from "./route.js";
import { ThemeButton } from "./theme.js";

interface Props {
  path: string[];
  waiting: number;
  onFind(): void;
}

/** A column beside the page. On a phone, a bar above it and a bar below. */
export function Side({ path, waiting, onFind }: Props) {
  const views = useCatalogue().slots.filter(({ kind }) => kind === "view");
  const isLive = useCell(link) === "live";
  const current = (...parts: string[]) => (parts.every((part, at) => path[at] === part) ? "page" : undefined);
  return (
    <header class="side">
      <p class="brand">
        <img src="/icon.svg" alt="" width={24} height={24} />
        Vyre
      </p>
      <button
        type="button"
        class="button finder"
        aria-label="Commands"
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={onFind}
      >
        <Icon name="search" />
        <span class="grow">Commands</span>
        <kbd>/</kbd>
      </button>
      <nav class="nav" aria-label="Pages">
        {PAGES.map(({ path: page, label, icon }) => (
          <a key={page} href={href(page)} aria-current={current(page)}>
            <Icon name={icon} />
            {label}
            {page === "waiting" && waiting > 0 && <span class="count">{waiting}</span>}
          </a>
        ))}
      </nav>
      {views.length > 0 && (
        <nav class="nav views" aria-label="Views">
          <p>Views</p>
          {views.map(({ module, name }) => (
            <a key={`${module}/${name}`} href={href("view", module, name)} aria-current={current("view", module, name)}>
              <Icon name="view" />
              <span class="grow">{titleOf(name)}</span>
              <span class="owner">{module}</span>
            </a>
          ))}
        </nav>
      )}
      <Toasts />
      <div class="side-foot">
        <span class={isLive ? "pulse live" : "pulse"}>{isLive ? "Connected" : "Not connected"}</span>
        <ThemeButton />
      </div>
    </header>
  );
}
