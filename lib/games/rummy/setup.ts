import type { Deal } from '../game';
import { CARD_COUNT } from './cards';
import { SQUARE_COUNT } from './constants';
import type { RummyTypes, State } from './types';

/** Outside checks of the shuffle follow these steps, as docs/shuffle.md gives them: they can never change. */
export function setup({ options: { initialCards }, kit, seatCount, random }: Deal<RummyTypes>): State {
  const cards = random('deck').shuffle(Array.from({ length: CARD_COUNT }, (_, id) => id));
  return {
    initialCards,
    turn: random('first').below(seatCount),
    players: Array.from({ length: seatCount }, (_, seat) => ({
      hand: cards.slice(seat * initialCards, (seat + 1) * initialCards),
      specials: [],
      points: 0,
      pointsEarned: 0,
      hasOpened: false,
      pictures: [],
      laid: [],
      swept: [],
    })),
    squares: Array.from({ length: SQUARE_COUNT }, () => null),
    stock: cards.slice(seatCount * initialCards),
    shop: kit.shop,
    nextJoker: CARD_COUNT,
    hasDrawn: false,
    beganWithEmptyStock: false,
    idleTurns: 0,
  };
}
