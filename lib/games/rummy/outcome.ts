import type { Outcome } from '../game';
import { IDLE_TURNS_LIMIT } from './constants';
import type { Player, State } from './types';

function isAhead(one: Player, other: Player): boolean {
  if (one.hand.length !== other.hand.length) return one.hand.length < other.hand.length;
  return one.pointsEarned > other.pointsEarned;
}

/** Places go by fewest cards left, then most points earned. Players still level share the place. */
export function outcome({ players, idleTurns }: State): Outcome | null {
  if (idleTurns < IDLE_TURNS_LIMIT && players.every((player) => player.hand.length > 0)) return null;
  return { places: players.map((player) => 1 + players.filter((other) => isAhead(other, player)).length) };
}
