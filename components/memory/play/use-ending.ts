import { useEffect, useEffectEvent, useState } from 'react';
import { playSound } from '@/components/site/sound';
import { outcomeOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';

const LAST_PAIR_MS = 1200;

export function hasWon(view: View): boolean {
  return view.mine.some((seat) => outcomeOf(view)?.places[seat] === 1);
}

/** Whether the results have taken the board's place. They wait until the last pair has been seen. */
export function useEnding(view: View): boolean {
  const isOver = outcomeOf(view) !== null;
  const [isDue, setIsDue] = useState(isOver);

  const end = useEffectEvent(() => {
    setIsDue(true);
    playSound(hasWon(view) || view.mine.length === 0 ? 'win' : 'lose');
  });

  useEffect(() => {
    if (!isOver || isDue) return;
    const timer = setTimeout(end, LAST_PAIR_MS);
    return () => clearTimeout(timer);
  }, [isOver, isDue]);

  return isOver && isDue;
}
