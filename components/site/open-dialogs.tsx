/** What the rest of the page needs from the dialogs that open over it. It is apart so that they can load later. */
import { type ReactNode, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';

const DOUBLE_TAP_MS = 500;
/** How far apart, in pixels, the two halves of a double tap may land. */
const REACH = { touch: 32, mouse: 4 };

let lastClick: MouseEvent | null = null;
/** The click that last opened or closed a dialog. */
let firstTap: MouseEvent | null = null;
let isSecondTap = false;

/** The second half of a double tap was aimed at what has just gone, so whatever has taken its place doesn't get it. */
function dropSecondTap(event: MouseEvent): void {
  if (event.type === 'pointerdown') {
    const reach = REACH[(event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch'];
    isSecondTap =
      firstTap !== null &&
      event.timeStamp - firstTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - firstTap.clientX, event.clientY - firstTap.clientY) <= reach;
  }
  const isFromKeyboard = event.type === 'click' && event.detail === 0;
  if (isSecondTap && !isFromKeyboard) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === 'click') lastClick = isFromKeyboard ? null : event;
}

if (typeof window !== 'undefined') {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'click'] as const) {
    addEventListener(type, dropSecondTap, { capture: true });
  }
  // A key may close the dialog that a click opened, and then that click is no longer half of anything.
  addEventListener('keydown', () => (lastClick = null), { capture: true });
}

let open: readonly HTMLDialogElement[] = [];
const subscribers = new Set<() => void>();

function setOpen(dialogs: readonly HTMLDialogElement[]): void {
  open = dialogs;
  firstTap = lastClick;
  for (const notify of subscribers) notify();
}

/** Returns the way to say that it has closed. */
export function noteOpen(dialog: HTMLDialogElement): () => void {
  setOpen([...open, dialog]);
  return () => setOpen(open.filter((other) => other !== dialog));
}

function subscribe(notify: () => void): () => void {
  subscribers.add(notify);
  return () => subscribers.delete(notify);
}

/** All that is outside a modal dialog is dimmed, unreadable to a screen reader and dead to a tap, so this moves in. */
export function AboveDialogs({ children }: { readonly children: ReactNode }): ReactNode {
  const top = useSyncExternalStore(
    subscribe,
    () => open.at(-1),
    () => undefined,
  );
  return top ? createPortal(children, top) : children;
}
