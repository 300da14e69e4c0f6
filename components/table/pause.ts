export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A hidden tab draws no frames, so the wait has an end of its own. */
const FRAME_PATIENCE_MS = 100;

/** Waits until what has been rendered is on screen. */
export function afterPaint(): Promise<void> {
  const painted = new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Promise.race([painted, pause(FRAME_PATIENCE_MS)]);
}
