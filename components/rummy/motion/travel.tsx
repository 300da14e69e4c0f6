import { Component, createRef, type ReactNode } from 'react';
import { type CardId, idsOf, without } from '@/lib/games/rummy/cards';
import type { View } from '@/lib/games/rummy/types';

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
function middleOf(element: Element, width: number): DOMRect {
  const box = element.getBoundingClientRect();
  const height = width * CARD_SHAPE;
  return new DOMRect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}

function fly(sky: HTMLElement, { card, from, to, order }: Flight): void {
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

/** The width of a card as it leaves or reaches an opponent. */
const SEAT_CARD_WIDTH = 26;

interface Props {
  readonly view: View;
  /** Nobody has moved yet, so the hand is dealt card by card. */
  readonly isNewDeal: boolean;
}

type Places = ReadonlyMap<CardId, DOMRect>;

const find = (selector: string): Element | null => document.querySelector(selector);
const laidIn = ({ squares }: View): CardId[] => squares.flatMap((square) => idsOf(square?.cards ?? []));

function fromStock(sky: HTMLElement, cards: readonly CardId[]): void {
  const from = find('[data-stock] > span')?.getBoundingClientRect();
  const shown = [...document.querySelectorAll<HTMLElement>('[data-held]')];
  shown
    .filter((button) => cards.includes(Number(button.dataset.held)))
    .forEach((button, order) => from && fly(sky, { card: button.children[0], from, order }));
}

function toOpponents(sky: HTMLElement, before: View, after: View): void {
  const card = find('[data-stock] > span');
  after.players.forEach(({ cardCount }, seat) => {
    const tile = find(`[data-seat="${seat}"]`);
    const taken = Math.min(cardCount - before.players[seat].cardCount, before.stockSize - after.stockSize);
    for (let order = 0; card && tile && order < taken; order++) {
      fly(sky, { card, from: card.getBoundingClientRect(), to: middleOf(tile, SEAT_CARD_WIDTH), order });
    }
  });
}

function toBoard(sky: HTMLElement, before: View, after: View, places: Places): void {
  const tile = find(`[data-seat="${before.turn.seat}"]`);
  without(laidIn(after), laidIn(before)).forEach((id, order) => {
    const card = find(`[data-board] [data-card="${id}"] > svg`);
    const from = places.get(id) ?? (tile && middleOf(tile, SEAT_CARD_WIDTH));
    if (card && from) fly(sky, { card, from, order });
  });
}

/**
 * Flies each card from where it was in the last view to where it is in this one. It is a class because no hook can
 * read the page just before React changes it.
 */
export class Travel extends Component<Props> {
  private readonly layer = createRef<HTMLDivElement>();

  private get sky(): HTMLElement | null {
    return !document.hidden && matchMedia('(prefers-reduced-motion: no-preference)').matches
      ? this.layer.current
      : null;
  }

  override componentDidMount(): void {
    if (this.sky && this.props.isNewDeal) fromStock(this.sky, this.props.view.hand);
  }

  override getSnapshotBeforeUpdate({ view }: Props): Places | null {
    if (view === this.props.view) return null;
    const cards = [...document.querySelectorAll<HTMLElement>('[data-held], [data-dragged] [data-card]')];
    return new Map(
      cards.map(({ dataset, children }) => [Number(dataset.held ?? dataset.card), children[0].getBoundingClientRect()]),
    );
  }

  override componentDidUpdate({ view: before }: Props, _state: unknown, places: Places | null): void {
    const { sky } = this;
    const { view } = this.props;
    if (!sky || !places) return;
    toBoard(sky, before, view, places);
    toOpponents(sky, before, view);
    // Cards that come back from a refused lay were not drawn.
    fromStock(sky, without(view.hand, [...before.hand, ...laidIn(before)]));
  }

  override render(): ReactNode {
    return <div ref={this.layer} className="pointer-events-none absolute z-10" aria-hidden="true" />;
  }
}
