import { useState } from 'react';
import { type CardId, without } from '@/lib/games/rummy/cards';
import { type HandOrder, sortHand } from '@/lib/games/rummy/hand';
import { useRemembered } from '../use-remembered';

interface Order {
  readonly cards: readonly CardId[];
  /** The order that `sort` would give. */
  readonly next: HandOrder;
  readonly sort: () => void;
  /** Puts some cards where another one is. */
  readonly move: (moved: readonly CardId[], onto: CardId) => void;
}

/** A sorted hand stays sorted as cards arrive. In one arranged by hand, they arrive at the end. */
export function useHandOrder(hand: readonly CardId[]): Order {
  const [remembered, remember] = useRemembered('order');
  const [arranged, setArranged] = useState<readonly CardId[] | null>(null);
  const order = remembered === 'rank' ? 'rank' : 'suit';
  const next = order === 'rank' ? 'suit' : 'rank';
  const cards = arranged
    ? [...arranged.filter((id) => hand.includes(id)), ...without(hand, arranged)]
    : sortHand(hand, order);

  function move(moved: readonly CardId[], onto: CardId): void {
    if (moved.includes(onto)) return;
    const rest = without(cards, moved);
    const place = rest.indexOf(onto) + (cards.indexOf(moved[0]) < cards.indexOf(onto) ? 1 : 0);
    setArranged([...rest.slice(0, place), ...moved, ...rest.slice(place)]);
  }

  function sort(): void {
    setArranged(null);
    remember(next);
  }

  return { cards, next, sort, move };
}
