import { spawn } from "node:child_process";
import { once } from "node:events";

/** Asks the desktop to open a link, and answers whether there was a program to ask. `BROWSER` names another. */
export async function openInBrowser(url: string): Promise<boolean> {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  // With no desktop, xdg-open may start a text browser, which would spend the link and show nothing.
  const opener = BROWSER || (process.platform === "darwin" ? "open" : (DISPLAY || WAYLAND_DISPLAY) && "xdg-open");
  if (!opener) return false;
  const child = spawn(opener, [url], { stdio: "ignore", detached: true });
  child.unref();
  return once(child, "spawn").then(
    () => true,
    () => false,
  );
}
