/** Housekeeping with no cron: it rides on ordinary requests, a bounded amount at a time. */
import { shared } from '@/db/shared';
import { logFault } from '@/lib/log';
import { deleteExpired, listAbandoned } from '@/lib/store/table-lists';
import { commanded } from './advance';
import { change } from './commit';

const DAY_MS = 24 * 60 * 60_000;
const ROOM_DAYS = 1;
const GAME_DAYS = 7;
/** For Memory, Who is who and closed tables. Finished competitive games stay in their players' records. */
export const KEPT_DAYS = 30;
const BATCH = 100;
const INTERVAL_MS = 10 * 60_000;

const schedule = shared('sweep', () => ({ nextAt: 0 }));

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** Closes abandoned rooms and games, and deletes expired ones. Says whether there may be more. */
export async function sweep(): Promise<boolean> {
  const deleted = await deleteExpired(daysAgo(KEPT_DAYS), BATCH);
  const abandoned = await listAbandoned(daysAgo(ROOM_DAYS), daysAgo(GAME_DAYS), BATCH);
  for (const { id, version } of abandoned) {
    await change(id, (table) =>
      table.version === version ? commanded({ ...table, status: 'closed' }, 'close', null) : null,
    );
  }
  return deleted === BATCH || abandoned.length === BATCH;
}

export async function sweepIfDue(): Promise<void> {
  if (Date.now() < schedule.nextAt) return;
  schedule.nextAt = Date.now() + INTERVAL_MS;
  try {
    if (await sweep()) schedule.nextAt = 0;
  } catch (error) {
    logFault('Sweeping old tables', error);
  }
}
