/** A problem fails a check. A warning never does. */
export type Severity = "problem" | "warning";

/** How one code is worded. Each `<name>` is filled from the finding's arguments. */
export interface Wording<Message extends string = string, Fix extends string = string> {
  severity: Severity;
  message: Message;
  fix: Fix;
}

const withSeverity =
  (severity: Severity) =>
  <Message extends string, Fix extends string>(message: Message, fix: Fix): Wording<Message, Fix> => ({
    severity,
    message,
    fix,
  });

export const problem = withSeverity("problem");
export const warning = withSeverity("warning");
