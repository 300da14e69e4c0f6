/** What the bots share. Each tactic gives its next move, or undefined when it doesn't apply. */
import type { Bot, Seat } from '../../game';
import type { Random } from '../../random';
import type { CardId } from '../cards';
import { check } from '../predictor';
import { isSeated, type SeatedView, seatsAfter } from '../seats';
import type { Lay, Move, Recall, RummyTypes, Use } from '../types';

type Strategy = (view: SeatedView, recall: Recall, random: Random) => Move | undefined;

/** A bot ends its turn when its strategy has nothing more to do. */
export function makeBot(strategy: Strategy): Bot<RummyTypes> {
  return {
    choose: (view, recall, random) => (isSeated(view) && strategy(view, recall, random)) || { type: 'end-turn' },
  };
}

export function ifLegal(view: SeatedView, move: Move): Move | undefined {
  return check(view, move) ? undefined : move;
}

/** Uses a special card, after buying it if need be. */
export function buyAndUse(view: SeatedView, use: Use): Move | undefined {
  const refusal = check(view, use);
  if (refusal === 'special-not-held') return ifLegal(view, { type: 'buy', special: use.special });
  return refusal ? undefined : use;
}

/** The points that it takes to use this many copies of a special card, counting one that is already held. */
export function costOf(view: SeatedView, special: Use['special'], count: number): number {
  const toBuy = Math.max(0, count - Number(view.players[view.seat].specials.includes(special)));
  return toBuy > view.shop[special].copies ? Infinity : toBuy * view.shop[special].price;
}

/** The hand as it would be after this many Magicians. */
export function withJokers(view: SeatedView, count: number): CardId[] {
  return [...view.hand, ...Array.from({ length: count }, (_, index) => view.nextJoker + index)];
}

export function laidBy(lays: readonly Lay[]): CardId[] {
  return lays.flatMap((lay) => lay.cards.map((card) => card.id));
}

/** The opponent with the fewest cards, and of those the one who plays soonest. */
export function leaderOf({ seat, players }: SeatedView): Seat {
  return seatsAfter(seat, players.length).reduce((best, other) =>
    players[other].cardCount < players[best].cardCount ? other : best,
  );
}

export function setDogOn(view: SeatedView, target: Seat): Move | undefined {
  return view.stockSize > 0 ? buyAndUse(view, { type: 'use', special: 'dog', target }) : undefined;
}
