import type { Turn } from '@/lib/games/game';
import type { Pace } from '@/lib/games/table';
import type { Table } from '@/lib/store/table';
import { entryOf } from './shelf';

const PACE_FACTORS: Record<Pace, number> = { slow: 1.8, normal: 1, fast: 0.3 };

export function turnOf(table: Table): Turn {
  return entryOf(table.kind).game.turn(table.state);
}

/** A bot is on turn, in its own seat or in one that it holds. */
export function isAutomatic(table: Table): boolean {
  const player = table.players[turnOf(table).seat];
  return player !== null && (player.bot !== null || player.isHeld);
}

function isSameWait(before: Table, after: Table): boolean {
  return turnOf(before).count === turnOf(after).count && isAutomatic(before) === isAutomatic(after);
}

/** When the table next has to act by itself. A wait that is under way goes on; any other counts from now. */
export function nextDeadline(before: Table, after: Table, now: number): number | null {
  if (after.status !== 'started') return null;
  if (after.deadline !== null && isSameWait(before, after)) return after.deadline;
  const { clock, pace } = after.settings;
  if (isAutomatic(after)) return now + Math.round(entryOf(after.kind).game.botPause(after.state) * PACE_FACTORS[pace]);
  return clock > 0 ? now + clock * 1000 : null;
}
