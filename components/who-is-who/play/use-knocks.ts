import { useEffect, useState } from 'react';
import { playSound } from '@/components/site/sound';

const EGG_STEPS = [null, 'knock1', 'knock2', 'cat'] as const;
export type EggStep = (typeof EGG_STEPS)[number];

/** As long as the cat's visit. */
const FORGET_AFTER_MS = 5500;

/** The Easter egg: three knocks on the secret card wake the cat. It knows nothing about the game. */
export function useKnocks(): { readonly step: EggStep; readonly knock: () => void } {
  const [knocks, setKnocks] = useState(0);

  useEffect(() => {
    if (knocks === 0) return;
    const timer = setTimeout(() => setKnocks(0), FORGET_AFTER_MS);
    return () => clearTimeout(timer);
  }, [knocks]);

  function knock(): void {
    if (EGG_STEPS[knocks] === 'cat') return;
    playSound(EGG_STEPS[knocks + 1] === 'cat' ? 'magic' : 'lay');
    setKnocks(knocks + 1);
  }

  return { step: EGG_STEPS[knocks], knock };
}
