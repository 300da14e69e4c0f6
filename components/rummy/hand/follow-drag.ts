/** A press that moves fewer pixels than this is a click. */
const SLACK = 8;

interface Listener {
  readonly onMove: (event: PointerEvent) => void;
  /** With the square or the card that it ended on, if any. */
  readonly onEnd: (target: HTMLElement | null) => void;
}

function targetUnder({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-square], [data-held]') ?? null;
}

/** Follows one press of a mouse, pen or finger to its end, marking what it is over. Returns the way to stop. */
export function followDrag(press: PointerEvent, { onMove, onEnd }: Listener): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let hovered: HTMLElement | null = null;
  let hasMoved = false;

  function stop(): void {
    listening.abort();
    hovered?.removeAttribute('data-hovered');
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (!hasMoved) return;
    onMove(event);
    hovered?.removeAttribute('data-hovered');
    hovered = targetUnder(event);
    hovered?.setAttribute('data-hovered', '');
    // Brings a square that is half out of sight into it, which is how a drag scrolls the board.
    hovered?.scrollIntoView({ block: 'nearest' });
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    stop();
    if (hasMoved) onEnd(event.type === 'pointerup' ? hovered : null);
  }

  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', release, { signal });
  // The browser cancels a touch when it turns out to be a scroll.
  addEventListener('pointercancel', release, { signal });
  return stop;
}
