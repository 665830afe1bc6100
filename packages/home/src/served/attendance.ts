/** Counts who is there, and remembers when the last one left. */
export interface Attendance {
  /** Counts one until the returned function is called. */
  enter(): () => void;
  /** How long nobody has been there. */
  emptyMs(): number;
  /** Resolves when at most `count` are left, or after `patienceMs`. */
  dwindles(count: number, patienceMs: number): Promise<void>;
}

export function createAttendance(): Attendance {
  const present = new Set<object>();
  const waiting = new Set<() => void>();
  let lastSeen = performance.now();
  return {
    enter() {
      const guest = {};
      present.add(guest);
      return () => {
        present.delete(guest);
        lastSeen = performance.now();
        for (const look of waiting) look();
      };
    },
    emptyMs: () => (present.size > 0 ? 0 : performance.now() - lastSeen),
    dwindles: (count, patienceMs) =>
      new Promise((resolve) => {
        const look = (): void => void (present.size <= count && finish());
        const timer = setTimeout(finish, patienceMs);
        function finish(): void {
          clearTimeout(timer);
          waiting.delete(look);
          resolve();
        }
        waiting.add(look);
        look();
      }),
  };
}
