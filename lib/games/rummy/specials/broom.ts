import { without } from '../cards';
import { BROOM_CARDS } from '../constants';
import { checkTaking } from '../hand';
import { withPlayer } from '../seats';
import type { Power } from './power';

/** Puts one or two of your cards at the bottom of the stock, but never your last card. */
export const broom: Power<'broom'> = {
  check(view, { cards }) {
    const untakeable = checkTaking(view.hand, cards);
    if (untakeable) return untakeable;
    if (cards.length > BROOM_CARDS) return 'too-many-to-sweep';
    return cards.length === view.players[view.seat].cardCount ? 'last-card' : null;
  },

  apply(state, seat, { cards }) {
    const { hand, swept } = state.players[seat];
    const players = withPlayer(state.players, seat, { hand: without(hand, cards), swept: [...swept, ...cards] });
    return {
      state: { ...state, players, stock: [...state.stock, ...cards] },
      events: [{ type: 'used', seat, special: 'broom', count: cards.length, cards }],
    };
  },

  predict(view, { cards }) {
    const cardCount = view.players[view.seat].cardCount - cards.length;
    const players = withPlayer(view.players, view.seat, { cardCount });
    return { ...view, players, hand: without(view.hand, cards), stockSize: view.stockSize + cards.length };
  },
};
