import { useEffect, useState } from 'react';
import { missMs } from '@/lib/games/memory/rules';
import type { Attempt, View } from '@/lib/games/memory/types';

/** The wrong pair that is still showing. One that was made before this board appeared is not shown again. */
export function useShownMiss(view: View): Attempt | null {
  const { count } = view.turn;
  const [hiddenAt, setHiddenAt] = useState(count);
  const miss = count === hiddenAt ? null : view.miss;
  const showFor = miss && missMs(view);

  useEffect(() => {
    if (showFor === null) return;
    const timer = setTimeout(() => setHiddenAt(count), showFor);
    return () => clearTimeout(timer);
  }, [count, showFor]);

  return miss;
}
