import type { Outcome, Seat } from '../game';
import type { Attempt, Board, Position, Refusal, Sighting } from './types';

/** How long two different cards stay in view. Clues take longer to read. */
export const MISS_MS = { pictures: 1500, clues: 4000 } as const;

export function missMs(board: Board): number {
  return board.withClues ? MISS_MS.clues : MISS_MS.pictures;
}

export function covers({ first, second }: Attempt, position: Position): boolean {
  return first.position === position || second.position === position;
}

export function isFaceUp(board: Board, position: Position): boolean {
  return board.open?.position === position || board.pairs.some((pair) => covers(pair, position));
}

export function faceDownPositions(board: Board): Position[] {
  const positions = [];
  for (let position = 0; position < board.size; position++) if (!isFaceUp(board, position)) positions.push(position);
  return positions;
}

export function checkFlip(board: Board, seats: readonly Seat[], position: Position): Refusal | null {
  if (!seats.includes(board.turn.seat)) return 'not-your-turn';
  if (position < 0 || position >= board.size) return 'no-such-card';
  if (isFaceUp(board, position)) return 'already-face-up';
  return null;
}

/** The first card of a turn stays open. The second ends it: a pair is kept and its finder goes again. */
export function flip(board: Board, sighting: Sighting): Board {
  if (!board.open) return { ...board, open: sighting };

  const { count, seat } = board.turn;
  const attempt = { seat, first: board.open, second: sighting };
  const isPair = board.open.face.card === sighting.face.card;
  return {
    ...board,
    open: null,
    pairs: isPair ? [...board.pairs, attempt] : board.pairs,
    miss: isPair ? null : attempt,
    turn: { count: count + 1, seat: isPair ? seat : (seat + 1) % board.seatCount },
  };
}

export function scoresOf(board: Board): number[] {
  return Array.from({ length: board.seatCount }, (_, seat) => board.pairs.filter((pair) => pair.seat === seat).length);
}

export function outcomeOf(board: Board): Outcome | null {
  if (board.pairs.length * 2 < board.size) return null;
  const scores = scoresOf(board);
  return { places: scores.map((score) => 1 + scores.filter((other) => other > score).length) };
}
