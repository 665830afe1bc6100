/**
 * Runs first in a module's page, and gives it `window.vyre.call`. It holds no authority: the Deck decides which module
 * a message came from by the frame that sent it.
 */
const SCRIPT = `
const pending = new Map();
let last = 0;
const tell = (message) => parent.postMessage(message, "*");
addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  pending.get(data.id)?.(data.answer);
  pending.delete(data.id);
});
const call = (tool, input = {}) =>
  new Promise((resolve) => {
    const text = JSON.stringify(input);
    pending.set(++last, resolve);
    tell({ id: last, tool, input: text });
  });
Object.defineProperty(window, "vyre", { value: Object.freeze({ call }) });
for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) delete window[name];
addEventListener("click", (event) => {
  if (event.target.closest?.("a[href]:not([href^='#'])")) event.preventDefault();
});
addEventListener("submit", (event) => event.preventDefault());
new ResizeObserver(([{ target }]) => tell({ height: target.offsetHeight })).observe(document.documentElement);
`;

/** Defaults that match the Deck. A layer loses to any rule that the page has. */
const STYLE = `@layer vyre {
  :root { color-scheme: light dark; font: 14px/1.5 system-ui, sans-serif; color: light-dark(#1c1b19, #eeece7) }
  body { margin: 20px }
  button, select, textarea, input:not([type=checkbox], [type=radio], [type=range]) {
    padding: 5px 12px; border: 1px solid light-dark(#c9c5bc, #4d4b46); border-radius: 7px;
    background: light-dark(#fff, #1c1c1a); color: light-dark(#1c1b19, #eeece7); font: inherit;
  }
  :disabled { opacity: 0.55 }
}`;

/** The module's page with the bridge ahead of it. A parser merges the page's own `<html>` and `<head>` into these. */
export function withBridge(html: string): string {
  const head = `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><script>{${SCRIPT}}</script>`;
  return head + html;
}
