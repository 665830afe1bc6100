import { useEffect } from "preact/hooks";

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");

/** Calls `open` on Ctrl-K or Cmd-K, and on a slash outside a form control. */
export function usePaletteKeys(open: () => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isChord = event.key === "k" && (event.ctrlKey || event.metaKey);
      if (!(isChord || (event.key === "/" && !isTyping(event))) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      open();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export const focusHeading = (): void => document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
