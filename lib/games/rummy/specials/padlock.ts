import type { Seat } from '../../game';
import { LONGEST_RUN } from '../constants';
import { meldOf } from '../meld';
import type { Board } from '../types';
import type { Power } from './power';

function lock(board: Board, number: number, seat: Seat): Board {
  return board.map((square, index) => (square && index === number ? { ...square, lockedBy: seat } : square));
}

/** Locks a square that holds a meld. Only you may add to it until your next turn begins. */
export const padlock: Power<'padlock'> = {
  check(view, { square: number }) {
    const square = view.squares[number];
    if (square === undefined) return 'unknown-square';
    if (square === null) return 'nothing-to-lock';
    if (square.cards.length === LONGEST_RUN && meldOf(square.cards)?.kind === 'run') return 'nothing-to-lock';
    return square.lockedBy === null ? null : 'already-locked';
  },

  apply: (state, seat, { square }) => ({
    state: { ...state, squares: lock(state.squares, square, seat) },
    events: [{ type: 'used', seat, special: 'padlock', square }],
  }),

  predict: (view, { square }) => ({ ...view, squares: lock(view.squares, square, view.seat) }),
};
