/** Whether an event pattern (a type, `noun.*` or `*`) covers a type, or a narrower pattern. */
export function coversEvent(pattern: string, type: string): boolean {
  return pattern === "*" || pattern === type || (pattern.endsWith(".*") && type.startsWith(pattern.slice(0, -1)));
}
