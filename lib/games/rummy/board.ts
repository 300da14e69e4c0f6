import type { Seat } from '../game';
import type { Board, Square } from './types';

export function isLockedFor(seat: Seat, square: Square): boolean {
  return square.lockedBy !== null && square.lockedBy !== seat;
}

export function withSquare(board: Board, number: number, square: Square): Board {
  return board.map((other, index) => (index === number ? square : other));
}

/** A seat's padlocks open when its next turn begins. */
export function withoutLocksOf(seat: Seat, board: Board): Board {
  if (!board.some((square) => square?.lockedBy === seat)) return board;
  return board.map((square) => (square?.lockedBy === seat ? { ...square, lockedBy: null } : square));
}
