import { useEffect, useEffectEvent, useRef } from 'react';
import type { GameTypes } from '@/lib/games/game';
import type { StepView, TableView } from '@/lib/games/table';

/** Calls back once, in order, for each version stored after the page opened, including any that the view skipped. */
export function useNewSteps<T extends GameTypes>(
  { recent, version }: TableView<T>,
  onStep: (step: StepView<T['seenEvent']>) => void,
): void {
  const told = useRef(version);
  const tell = useEffectEvent(onStep);
  useEffect(() => {
    const unseen = recent.filter((step) => step.version > told.current);
    told.current = version;
    for (const step of unseen) tell(step);
  }, [recent, version]);
}
