import { withPlayer } from '../seats';
import type { Power } from './power';

/** Adds a new joker to your hand. */
export const magician: Power<'magician'> = {
  check: () => null,

  apply(state, seat) {
    const players = withPlayer(state.players, seat, { hand: [...state.players[seat].hand, state.nextJoker] });
    return {
      state: { ...state, players, nextJoker: state.nextJoker + 1 },
      events: [{ type: 'used', seat, special: 'magician' }],
    };
  },

  predict(view) {
    const players = withPlayer(view.players, view.seat, { cardCount: view.players[view.seat].cardCount + 1 });
    return { ...view, players, hand: [...view.hand, view.nextJoker], nextJoker: view.nextJoker + 1 };
  },
};
