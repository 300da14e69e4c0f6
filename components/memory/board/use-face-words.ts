import { useTranslations } from 'next-intl';
import type { Card } from '@/lib/games/memory/cards';
import type { Sighting } from '@/lib/games/memory/types';

/** Says what a face-up card shows. A clue is read out without its answer. */
export function useFaceWords(cards: readonly Card<string>[]): (sighting: Sighting) => string {
  const t = useTranslations('memory.card');
  return ({ position, face }) => {
    const { name, clues } = cards[face.card];
    const number = position + 1;
    return face.clue === null ? t('picture', { number, name }) : t('clue', { number, clue: clues[face.clue] });
  };
}
