const BATCH_LENGTH = 32 * 1024;
/** With larger batches the two ends take turns. With this many, one works on a batch while the other makes the next. */
const BATCH_FRAMES = 16;

/** Joins the frames of one turn of the event loop into few writes. No frame waits for a timer. */
export function batched(write: (text: string) => void) {
  let pending = "";
  let frames = 0;
  let isScheduled = false;
  const flush = () => {
    const text = pending;
    pending = "";
    frames = 0;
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
      if (++frames >= BATCH_FRAMES || pending.length >= BATCH_LENGTH) flush();
      else if (!isScheduled) {
        isScheduled = true;
        process.nextTick(onTick);
      }
    },
  };
}
