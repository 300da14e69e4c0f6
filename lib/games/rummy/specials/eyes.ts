import { sortHand } from '../hand';
import { withPlayer } from '../seats';
import { isOpponent, type Power } from './power';

/** You alone see one opponent's hand as it is now. The picture stays yours until your next turn begins. */
export const eyes: Power<'eyes'> = {
  check(view, { target }) {
    if (!isOpponent(view, target)) return 'not-an-opponent';
    // Within one turn an opponent's hand can only grow, so the same count means the same cards.
    const picture = view.pictures.find(({ seat }) => seat === target);
    return picture?.cards.length === view.players[target].cardCount ? 'already-seen' : null;
  },

  apply(state, seat, { target }) {
    // Sorted, because the order of a hand would tell which cards were drawn when.
    const picture = { seat: target, cards: sortHand(state.players[target].hand, 'suit') };
    const pictures = [...state.players[seat].pictures.filter((older) => older.seat !== target), picture];
    return {
      state: { ...state, players: withPlayer(state.players, seat, { pictures }) },
      events: [{ type: 'used', seat, special: 'eyes', target }],
    };
  },

  predict: (view) => view,
};
