/** Finds a way to empty the hand in this turn, with the Magicians and Brooms that the lays themselves pay for. */
import { type CardId, without } from '../cards';
import { BROOM_CARDS, MELD_SIZE, POINTS_PER_CARD } from '../constants';
import { bestLays } from '../hint';
import { predict } from '../predictor';
import type { SeatedView } from '../seats';
import type { Lay, Move } from '../types';
import { buyAndUse, costOf, ifLegal, laidBy, withJokers } from './tactics';

const MOST_MAGICIANS = 4;

/** The same cards in the smallest lays there are: three to start a meld, and then one at a time. */
function inSmallSteps(view: SeatedView, lays: readonly Lay[]): Lay[] {
  return lays.flatMap((lay, index) => {
    const isNew = !view.squares[lay.square] && lays.findIndex(({ square }) => square === lay.square) === index;
    const start = isNew ? [lay.cards.slice(0, MELD_SIZE)] : [];
    const singles = lay.cards.slice(isNew ? MELD_SIZE : 0).map((card) => [card]);
    return [...start, ...singles].map((cards) => ({ ...lay, cards }));
  });
}

/** Shops as soon as the points allow, and lays the biggest melds first, because the last lay pays for nothing. */
function rehearse(start: SeatedView, magicians: number, lays: readonly Lay[], spare: readonly CardId[]): Move[] | null {
  const moves: Move[] = [];
  let steps = inSmallSteps(start, lays).sort((one, other) => other.cards.length - one.cards.length);
  for (let view = start; view.hand.length > 0;) {
    const cards = spare.filter((id) => view.hand.includes(id)).slice(0, BROOM_CARDS);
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

/** The next move of a way to win the game in this turn. */
export function goOut(view: SeatedView): Move | undefined {
  const { points } = view.players[view.seat];
  for (let magicians = 0; magicians <= MOST_MAGICIANS; magicians++) {
    const hand = withJokers(view, magicians);
    const budgetWith = (laid: number): number =>
      points + (laid - 1) * POINTS_PER_CARD - costOf(view, 'magician', magicians);
    if (budgetWith(hand.length) < 0) break;
    const lays = bestLays(view, hand);
    const spare = without(hand, laidBy(lays));
    if (costOf(view, 'broom', Math.ceil(spare.length / BROOM_CARDS)) > budgetWith(hand.length - spare.length)) continue;
    const moves = rehearse(view, magicians, lays, spare);
    if (moves) return firstOf(view, moves);
  }
  return undefined;
}
