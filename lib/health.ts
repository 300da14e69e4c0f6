import { setTimeout } from 'node:timers/promises';
import { getConnection } from '@/db';
import { isDiskFull } from '@/db/disk-full';
import { logFault } from '@/lib/log';

const PATIENCE_MS = 5000;

export type Health = 'ok' | 'disk-full' | 'unavailable';

async function ask(): Promise<Health> {
  try {
    // It changes nothing, but a database that can only read refuses it.
    await (await getConnection()).query('update games set version = version where false', []);
    return 'ok';
  } catch (error) {
    logFault('Asking the database', error);
    return isDiskFull(error) ? 'disk-full' : 'unavailable';
  }
}

/** Whether the database would take a move. One that hangs counts as down, so that a monitor gets an answer either way. */
export function checkHealth(): Promise<Health> {
  return Promise.race([ask(), setTimeout<Health>(PATIENCE_MS, 'unavailable', { ref: false })]);
}
