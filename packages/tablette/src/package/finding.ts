/** Something wrong with a package. A warning never fails a check. */
export interface PackageFinding {
  code: string;
  severity: "problem" | "warning";
  message: string;
  fix: string;
  /** Relative to the package, with forward slashes. */
  file: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

export type Place = Pick<PackageFinding, "file" | "line" | "column">;

export const problemAt = (place: Place, code: string, message: string, fix: string): PackageFinding => ({
  code,
  severity: "problem",
  message,
  fix,
  ...place,
});

export const topOf = (file: string): Place => ({ file, line: 1, column: 1 });
