/** Says which stage is under way, and how much of the work is done. Rejects once the run is aborted. */
export type Pace = (stage: string, fraction: number) => Promise<void>;

/** The longest that a run keeps the thread to itself between two steps, in milliseconds. */
const turn = 10;

/** A run's pace. Now and then it lets other events through: an abort, a signal, another thread's message. */
export function createPace(onProgress?: (stage: string, fraction: number) => void, signal?: AbortSignal): Pace {
  let turnEnds = 0;
  return async (stage, fraction) => {
    onProgress?.(stage, fraction);
    if (performance.now() >= turnEnds) {
      await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
      turnEnds = performance.now() + turn;
    }
    signal?.throwIfAborted();
  };
}
