const BATCH_LENGTH = 32 * 1024;

/** Joins the frames of one turn of the event loop into one write. No frame waits for a timer. */
export function batched(write: (text: string) => void) {
  let pending = "";
  let isScheduled = false;
  const flush = () => {
    const text = pending;
    pending = "";
    if (text !== "") write(text);
  };
  const onTick = () => {
    isScheduled = false;
    flush();
  };
  return {
    flush,
    add(frame: string): void {
      pending += frame;
      if (pending.length >= BATCH_LENGTH) flush();
      else if (!isScheduled) {
        isScheduled = true;
        process.nextTick(onTick);
      }
    },
  };
}
