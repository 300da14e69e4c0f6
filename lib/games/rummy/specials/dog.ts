import { DOG_CARDS } from '../constants';
import { withPlayer } from '../seats';
import { isOpponent, type Power } from './power';

/** An opponent takes three cards from the stock, or as many as are left. */
export const dog: Power<'dog'> = {
  check(view, { target }) {
    if (!isOpponent(view, target)) return 'not-an-opponent';
    return view.stockSize === 0 ? 'stock-empty' : null;
  },

  apply(state, seat, { target }) {
    const cards = state.stock.slice(0, DOG_CARDS);
    const players = withPlayer(state.players, target, { hand: [...state.players[target].hand, ...cards] });
    return {
      state: { ...state, players, stock: state.stock.slice(DOG_CARDS) },
      events: [{ type: 'used', seat, special: 'dog', target, count: cards.length, cards }],
    };
  },

  predict(view, { target }) {
    const count = Math.min(DOG_CARDS, view.stockSize);
    const players = withPlayer(view.players, target, { cardCount: view.players[target].cardCount + count });
    return { ...view, players, stockSize: view.stockSize - count };
  },
};
