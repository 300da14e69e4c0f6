import { useEffect, useEffectEvent, useRef } from 'react';
import type { GameTypes } from '@/lib/games/game';
import type { Happening, TableView } from '@/lib/games/table';

/** Calls back once, in order, for each version stored after the page opened, including any that the view skipped. */
export function useHappenings<T extends GameTypes>(
  { recent, version }: TableView<T>,
  onHappening: (happening: Happening<T['seenEvent']>) => void,
): void {
  const told = useRef(version);
  const tell = useEffectEvent(onHappening);
  useEffect(() => {
    const unseen = recent.filter((happening) => happening.version > told.current);
    told.current = version;
    for (const happening of unseen) tell(happening);
  }, [recent, version]);
}
