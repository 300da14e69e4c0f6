import type { Seat } from '@/lib/games/game';
import type { Ending } from '@/lib/games/who-is-who/types';

export function verdictFor(ending: Ending, seat: Seat | null): 'won' | 'lost' | 'over' {
  if (seat === null) return 'over';
  return (ending.seat === seat) === ending.isRight ? 'won' : 'lost';
}

/** Which sentence explains the ending to this seat. */
export function reasonFor(
  ending: Ending,
  seat: Seat | null,
): 'found' | 'missed' | 'emptied' | 'rivalFound' | 'rivalMissed' | 'rivalEmptied' {
  const isOwn = ending.seat === seat;
  if (ending.isRight) return isOwn ? 'found' : 'rivalFound';
  if (ending.card === null) return isOwn ? 'emptied' : 'rivalEmptied';
  return isOwn ? 'missed' : 'rivalMissed';
}
