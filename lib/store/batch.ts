import { setImmediate } from 'node:timers/promises';

const MAX_BATCH = 50;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Turns work on many items into work on one. Items of one turn of the event loop go together, and those that arrive
 * while they are under way go next, so the busier the process, the fewer statements each needs. Items with one key
 * never share a batch.
 */
export function batched<Item, Result>(
  keyOf: (item: Item) => string,
  work: (items: readonly Item[]) => Promise<readonly (Result | Promise<Result>)[]>,
): (item: Item) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];
  let isWorking = false;

  async function workThrough(): Promise<void> {
    isWorking = true;
    while (waiting.length > 0) {
      await setImmediate();
      const byKey = new Map<string, Waiting<Item, Result>>();
      waiting = waiting.filter((entry) => {
        const mustWait = byKey.size === MAX_BATCH || byKey.has(keyOf(entry.item));
        if (!mustWait) byKey.set(keyOf(entry.item), entry);
        return mustWait;
      });
      const batch = [...byKey.values()];
      try {
        const results = await work(batch.map(({ item }) => item));
        batch.forEach(({ resolve, reject }, index) => Promise.resolve(results[index]).then(resolve, reject));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWorking = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isWorking) void workThrough();
    });
}
