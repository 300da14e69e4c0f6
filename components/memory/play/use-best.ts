import { useEffect, useMemo } from 'react';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import { outcomeOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';

/** A browser may refuse storage. The game is the same without a record. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | null {
  try {
    return act(localStorage);
  } catch (error) {
    console.warn('The best game cannot be kept:', error);
    return null;
  }
}

function readBest(key: string): number | null {
  const turns = Number(withStorage((storage) => storage.getItem(key)));
  return Number.isInteger(turns) && turns > 0 ? turns : null;
}

/** Alone: the fewest turns that this browser took on this board before this game. A better game replaces it. */
export function useBest(view: View): number | null {
  const key = `sobremesa.memory.best.${view.size / 2}.${view.withClues ? 'clues' : 'pictures'}`;
  const hasRecord = useIsHydrated() && view.seatCount === 1 && view.mine.length === 1;
  const best = useMemo(() => (hasRecord ? readBest(key) : null), [hasRecord, key]);

  const turns = hasRecord && outcomeOf(view) ? view.turn.count : null;
  useEffect(() => {
    if (turns === null || turns >= (readBest(key) ?? Infinity)) return;
    withStorage((storage) => storage.setItem(key, String(turns)));
  }, [key, turns]);

  return best;
}
