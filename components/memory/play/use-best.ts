import { useEffect, useMemo } from 'react';
import { recall, remember } from '@/components/site/storage';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import { outcomeOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';

function readBest(key: string): number | null {
  const turns = Number(recall(key));
  return Number.isInteger(turns) && turns > 0 ? turns : null;
}

/** Alone: the fewest turns that this browser took on this board before this game. A better game replaces it. */
export function useBest(view: View): number | null {
  const key = `memory.best.${view.size / 2}.${view.withClues ? 'clues' : 'pictures'}`;
  const hasRecord = useIsHydrated() && view.seatCount === 1 && view.mine.length === 1;
  const best = useMemo(() => (hasRecord ? readBest(key) : null), [hasRecord, key]);

  const turns = hasRecord && outcomeOf(view) ? view.turn.count : null;
  useEffect(() => {
    if (turns === null || turns >= (readBest(key) ?? Infinity)) return;
    remember(key, String(turns));
  }, [key, turns]);

  return best;
}
