/** Sharing statements between tables, without letting one table hold up the others. */
import { setImmediate, setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { codeOf } from '@/db/disk-full';

const MAX_BATCH = 50;
/** A batch that takes longer than this is no longer waited for. */
const SLOW_BATCH_MS = 50;

interface Waiting<Item, Result> {
  readonly key: string;
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Turns work on many items into work on one. Items of one turn of the event loop go together, and those that arrive
 * while they are under way go next, so the busier the process, the fewer statements each needs. An item waits for an
 * earlier one with its key, and only briefly for any other.
 */
export function batched<Item, Result>(
  keyOf: (item: Item) => string,
  work: (items: readonly Item[]) => Promise<readonly (Result | Promise<Result>)[]>,
): (item: Item) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];
  const busyKeys = new Set<string>();
  let isWorking = false;

  function takeBatch(): Waiting<Item, Result>[] {
    const batch: Waiting<Item, Result>[] = [];
    waiting = waiting.filter((entry) => {
      if (batch.length === MAX_BATCH || busyKeys.has(entry.key)) return true;
      busyKeys.add(entry.key);
      batch.push(entry);
      return false;
    });
    return batch;
  }

  function runUntilSlow(batch: readonly Waiting<Item, Result>[]): Promise<void> {
    const results = work(batch.map(({ item }) => item));
    batch.forEach(({ key, resolve, reject }, index) => {
      const settled = results.then((all) => all[index]).then(resolve, reject);
      void settled.then(() => {
        busyKeys.delete(key);
        void workThrough();
      });
    });
    return new Promise((goOn) => {
      const timer = setTimeout(goOn, SLOW_BATCH_MS);
      const onDone = (): void => goOn(clearTimeout(timer));
      results.then(onDone, onDone);
    });
  }

  async function workThrough(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    while (waiting.some(({ key }) => !busyKeys.has(key))) {
      await setImmediate();
      await runUntilSlow(takeBatch());
    }
    isWorking = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ key: keyOf(item), item, resolve, reject });
      void workThrough();
    });
}

/**
 * For the `from` of a write. A statement that waits for a locked row keeps its connection, and any tables that share
 * it, so it gives up soon. The setting ends with the transaction, which suits a pooler.
 */
export const shortLockWait = sql`set_config('lock_timeout', '100ms', true) as short_lock_wait`;

const LOCK_NOT_AVAILABLE = '55P03';
const LOCK_WAIT_MS = 15_000;
const LONGEST_PAUSE_MS = 1000;

/** Repeats such a write while its rows are locked, holding no connection in between. */
export async function whenUnlocked<Result>(write: () => Promise<Result>, askedAt = Date.now()): Promise<Result> {
  for (;;) {
    try {
      return await write();
    } catch (error) {
      const waited = Date.now() - askedAt;
      if (codeOf(error) !== LOCK_NOT_AVAILABLE || waited > LOCK_WAIT_MS) throw error;
      await pause(Math.min(waited, LONGEST_PAUSE_MS));
    }
  }
}
