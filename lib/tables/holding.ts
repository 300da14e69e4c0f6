/** A bot may hold a person's seat in a running game, so that nobody is kept waiting. */
import { refuse, type Seat } from '@/lib/games/game';
import { ABSENCE_LIMIT_MS } from '@/lib/games/table';
import type { Table } from '@/lib/store/table';
import { commanded, type Decision } from './advance';
import { isPerson, withSeats } from './seats';
import { presenceAt } from './view';

export function hold(table: Table, command: 'leave' | 'hand-over', by: Seat, seat: Seat): Decision {
  if (table.status !== 'started' || table.players[seat]?.isHeld) return null;
  return commanded(withSeats(table, [seat], { isHeld: true }), command, by, { type: 'held', seat });
}

export function handOver(table: Table, by: Seat, seat: Seat): Decision {
  if (!isPerson(table.players[seat] ?? null)) return refuse('bad-request');
  const absence = Date.now() - (presenceAt(table, seat)?.until ?? Infinity);
  if (table.settings.clock > 0 || absence < ABSENCE_LIMIT_MS) return refuse('not-absent');
  return hold(table, 'hand-over', by, seat);
}

export function takeBack(table: Table, seat: Seat): Decision {
  if (table.status !== 'started' || !table.players[seat]?.isHeld) return null;
  const returned = withSeats(table, [seat], { isHeld: false, missedTurns: 0 });
  return commanded(returned, 'take-back', seat, { type: 'taken-back', seat });
}
