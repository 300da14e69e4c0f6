import type { Accepted, Seat } from '../../game';
import { type SeatedView, withPlayer } from '../seats';
import type { Refusal, RummyTypes, State, View } from '../types';

export function checkDraw(view: View): Refusal | null {
  if (view.hasDrawn) return 'already-drawn';
  return view.stockSize === 0 ? 'stock-empty' : null;
}

export function applyDraw(state: State, seat: Seat): Accepted<RummyTypes> {
  const card = state.stock[0];
  const players = withPlayer(state.players, seat, { hand: [...state.players[seat].hand, card] });
  return {
    state: { ...state, players, stock: state.stock.slice(1), hasDrawn: true },
    events: [{ type: 'drew', seat, card }],
  };
}

/** The card is counted at once, and joins the hand when the server says which it is. */
export function predictDraw(view: SeatedView): SeatedView {
  const players = withPlayer(view.players, view.seat, { cardCount: view.players[view.seat].cardCount + 1 });
  return { ...view, players, stockSize: view.stockSize - 1, hasDrawn: true };
}
