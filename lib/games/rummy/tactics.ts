/** What the bots share. Each tactic gives its next move, or undefined when it doesn't apply. */
import type { Bot, Seat } from '../game';
import type { Random } from '../random';
import { type CardId, without } from './cards';
import { bestLays } from './hint';
import { MELD_SIZE } from './meld';
import { check, predict } from './predictor';
import { isSeated, seatsAfter } from './seats';
import type { Lay, Move, Recall, RummyTypes, SeatedView, Use } from './types';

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
  const { price = 0, copies = 0 } = view.shop[special] ?? {};
  return toBuy > copies ? Infinity : toBuy * price;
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

const MOST_MAGICIANS = 4;

/** The same cards in the smallest lays there are: enough to start a meld, and then one at a time. */
function inSmallSteps(view: SeatedView, lays: readonly Lay[]): Lay[] {
  return lays.flatMap((lay, index) => {
    const isNew = !view.squares[lay.square] && lays.findIndex(({ square }) => square === lay.square) === index;
    const size = index === 0 && !view.players[view.seat].hasOpened ? view.rules.openingCards : MELD_SIZE;
    const start = isNew ? [lay.cards.slice(0, size)] : [];
    const singles = lay.cards.slice(isNew ? size : 0).map((card) => [card]);
    return [...start, ...singles].map((cards) => ({ ...lay, cards }));
  });
}

/** Shops as soon as the points allow, and lays the biggest melds first, because the last lay pays for nothing. */
function rehearse(start: SeatedView, magicians: number, lays: readonly Lay[], spare: readonly CardId[]): Move[] | null {
  const moves: Move[] = [];
  let steps = inSmallSteps(start, lays).sort((one, other) => other.cards.length - one.cards.length);
  for (let view = start; view.hand.length > 0;) {
    const cards = spare.filter((id) => view.hand.includes(id)).slice(0, view.rules.broomCards);
    const purchase =
      view.nextJoker < start.nextJoker + magicians
        ? buyAndUse(view, { type: 'use', special: 'magician' })
        : cards.length > 0 && buyAndUse(view, { type: 'use', special: 'broom', cards });
    const move = purchase || steps.find((step) => ifLegal(view, step));
    if (!move) return null;
    moves.push(move);
    steps = steps.filter((step) => step !== move);
    view = { ...predict(view, move), seat: view.seat };
  }
  return moves;
}

/** The first move, with the steps that go to the same square before anything is bought joined into one lay. */
function firstOf(view: SeatedView, moves: readonly Move[]): Move {
  const [first] = moves;
  if (first.type !== 'lay') return first;
  const cards = [];
  for (const move of moves) {
    if (move.type !== 'lay') break;
    if (move.square === first.square) cards.push(...move.cards);
  }
  return ifLegal(view, { ...first, cards }) ?? first;
}

/** The next move of a way to empty the hand in this turn, with Magicians and Brooms that the lays pay for. */
export function goOut(view: SeatedView): Move | undefined {
  const { points } = view.players[view.seat];
  for (let magicians = 0; magicians <= MOST_MAGICIANS; magicians++) {
    const hand = withJokers(view, magicians);
    const budgetWith = (laid: number): number =>
      points + (laid - 1) * view.rules.pointsPerCard - costOf(view, 'magician', magicians);
    if (budgetWith(hand.length) < 0) break;
    const lays = bestLays(view, hand);
    const spare = without(hand, laidBy(lays));
    if (costOf(view, 'broom', Math.ceil(spare.length / view.rules.broomCards)) > budgetWith(hand.length - spare.length))
      continue;
    const moves = rehearse(view, magicians, lays, spare);
    if (moves) return firstOf(view, moves);
  }
  return undefined;
}
