const FLIGHT_MS = 420;
/** Between one card and the next of a group. */
const STAGGER_MS = 55;
const CARD_SHAPE = 7 / 5;

interface Flight {
  /** What flies is a copy, so that the board's edges don't clip it. */
  readonly card: Element;
  readonly from: DOMRect;
  /** Without it, the card flies to where it is, and stays unseen until then. */
  readonly to?: DOMRect;
  readonly order: number;
}

/** A card's worth of space in the middle of an element. */
export function middleOf(element: Element, width: number): DOMRect {
  const box = element.getBoundingClientRect();
  const height = width * CARD_SHAPE;
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

export function fly(sky: HTMLElement, { card, from, to, order }: Flight): void {
  const end = to ?? card.getBoundingClientRect();
  const delay = order * STAGGER_MS;
  const copy = sky.appendChild(document.createElement('div'));
  copy.append(card.cloneNode(true));
  copy.style.cssText = `position:fixed;left:${end.x}px;top:${end.y}px;transform-origin:0 0;--card-width:${end.width}px`;
  const start = `translate(${from.x - end.x}px, ${from.y - end.y}px) scale(${from.width / end.width})`;
  const flight = copy.animate(
    { transform: [start, 'none'] },
    { duration: FLIGHT_MS, delay, easing: 'cubic-bezier(.3, .6, .2, 1)', fill: 'both' },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
  if (!to) card.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
}
