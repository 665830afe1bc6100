/** The one error class of this package. The code is stable; the message names the cause and the fix. */
export class TabletteError extends Error {
  override readonly name = "TabletteError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The message of anything thrown, even of a value that throws when it is read. */
export function messageOf(thrown: unknown): string {
  try {
    return String(Object(thrown).message ?? thrown);
  } catch {
    return "a value that cannot be read";
  }
}
