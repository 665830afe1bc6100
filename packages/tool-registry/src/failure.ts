/**
 * The one error class of this package. Thrown from a handler, it becomes the call's error as its bare message.
 *
 * @example
 * throw new Failure("there is no order 7");
 */
export class Failure extends Error {
  override readonly name: string = "Failure";
  /** A stable lowercase word for programs. */
  readonly code: string;

  constructor(message: string, options: ErrorOptions & { code?: string } = {}) {
    super(message, options);
    this.code = options.code ?? "failed";
  }
}

/** Words anything thrown: a `Failure` as its message, any other error as `<Class>: <message>`. */
export function describeThrown(thrown: unknown): string {
  try {
    if (thrown instanceof Failure) return thrown.message;
    if (thrown instanceof Error) return `${thrown.constructor.name || thrown.name}: ${thrown.message}`;
    return `Error: ${String(thrown)}`;
  } catch {
    return "Error: a value that cannot be read was thrown";
  }
}
