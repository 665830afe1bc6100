const SHARED = {
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-dns-prefetch-control": "off",
};

/** For the Deck itself: its own files and nothing else, and no way to turn a string into markup or code. */
export function pageHeaders(origin: string): Record<string, string> {
  const policy = [
    "default-src 'none'",
    ...["script", "style", "font", "connect"].map((kind) => `${kind}-src 'self'`),
    // The media in a tool's result.
    "img-src 'self' blob:",
    "media-src blob:",
    // This also bounds where a frame may navigate itself, which its own policy cannot.
    `frame-src ${origin}/frame/`,
    "frame-ancestors 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  return { ...SHARED, "content-security-policy": policy.join("; "), "cross-origin-opener-policy": "same-origin" };
}

/** For a page that a module wrote: no origin, so no cookie or storage, and no address to load or send to. */
export function frameHeaders(origin: string): Record<string, string> {
  const policy = [
    "sandbox allow-scripts allow-forms",
    "default-src 'none'",
    "script-src 'unsafe-inline'",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    "worker-src 'none'",
    `frame-ancestors ${origin}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return {
    ...SHARED,
    "content-security-policy": policy.join("; "),
    // An empty list. It closes what the policy above leaves open: WebRTC, and connecting ahead of a navigation.
    "connection-allowlist": "()",
  };
}
