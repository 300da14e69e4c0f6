import { useFormatter, useTranslations } from 'next-intl';
import { type Card, type Face, isJoker, faceOf } from '@/lib/games/rummy/cards';

interface CardNames {
  readonly nameOf: (card: Card) => string;
  readonly namesOf: (cards: readonly Card[]) => string;
}

/** Cards in words, for screen readers and the log. */
export function useCardNames(): CardNames {
  const t = useTranslations('rummy.card');
  const format = useFormatter();
  const faceName = ({ rank, suit }: Face): string => t('face', { rank: String(rank), suit });

  function nameOf(card: Card): string {
    const face = faceOf(card);
    if (!face) return t('joker');
    return isJoker(card.id) ? t('jokerAs', { face: faceName(face) }) : faceName(face);
  }

  return { nameOf, namesOf: (cards) => format.list(cards.map(nameOf)) };
}
