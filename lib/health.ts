import { setTimeout } from 'node:timers/promises';
import { getConnection } from '@/db';
import { logFault } from '@/lib/log';

const PATIENCE_MS = 5000;

async function ask(): Promise<boolean> {
  try {
    await (await getConnection()).query('select 1 from games limit 1', []);
    return true;
  } catch (error) {
    logFault('Asking the database', error);
    return false;
  }
}

/** A database that hangs counts as down, so that a monitor gets an answer either way. */
export function isDatabaseAnswering(): Promise<boolean> {
  return Promise.race([ask(), setTimeout(PATIENCE_MS, false, { ref: false })]);
}
