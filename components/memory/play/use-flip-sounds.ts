import { useEffect, useRef } from 'react';
import { playSound } from '@/components/site/sound';
import type { View } from '@/lib/games/memory/types';

/** Sounds follow the view rather than the server's events, so that a predicted flip is heard as it is seen. */
export function useFlipSounds({ turn, open, miss }: View): void {
  const flips = turn.count * 2 + (open ? 1 : 0);
  const sound = open ? 'flip' : miss ? 'miss' : 'pair';
  const heard = useRef(flips);

  useEffect(() => {
    if (flips > heard.current) playSound(sound);
    heard.current = flips;
  }, [flips, sound]);
}
