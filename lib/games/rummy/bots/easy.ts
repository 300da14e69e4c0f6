import type { Bot } from '../../game';
import { BROOM_CARDS } from '../constants';
import { sortHand } from '../hand';
import { check } from '../predictor';
import { seatsAfter } from '../seats';
import { laysOn, squaresFor } from '../selection';
import type { Move, RummyTypes, View } from '../types';

function firstLay(view: View): Move | undefined {
  const triples = [sortHand(view.hand, 'rank'), [...view.hand].sort((one, other) => (one % 52) - (other % 52))].flatMap(
    (hand) => hand.slice(2).map((_, index) => hand.slice(index, index + 3)),
  );
  for (const ids of [...triples, ...view.hand.map((id) => [id])]) {
    const [square] = squaresFor(view, ids);
    if (square !== undefined) return laysOn(view, ids, square)[0];
  }
}

export const easy: Bot<RummyTypes> = {
  choose(view, _recall, random) {
    const target = random.pick(seatsAfter(view.turn.seat, view.players.length));
    const wishes: Move[] = [
      { type: 'use', special: 'magician' },
      { type: 'use', special: 'broom', cards: view.hand.slice(1, 1 + BROOM_CARDS) },
      { type: 'use', special: 'dog', target },
      { type: 'buy', special: random.pick(['magician', 'broom', 'dog'] as const) },
    ];
    return firstLay(view) ?? wishes.find((move) => !check(view, move)) ?? { type: 'end-turn' };
  },
};
