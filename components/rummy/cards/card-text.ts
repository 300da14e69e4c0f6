import { useFormatter, useTranslations } from 'next-intl';
import { type Card, type Face, faceOf, isJoker } from '@/lib/games/rummy/cards';

const LETTERS: Record<number, string> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
// The variation selector keeps phones from drawing the suits as emoji.
const SIGNS = { spades: '♠\uFE0E', hearts: '♥\uFE0E', diamonds: '♦\uFE0E', clubs: '♣\uFE0E' };

export function rankText(rank: number): string {
  return LETTERS[rank] ?? String(rank);
}

/** Cards as short as they can be written: `10♥ J♥ ★Q♥`, the star marking a joker. */
export function cardsText(cards: readonly Card[]): string {
  return cards
    .map((card) => {
      const face = faceOf(card);
      return (isJoker(card.id) ? '★' : '') + (face ? rankText(face.rank) + SIGNS[face.suit] : '');
    })
    .join(' ');
}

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
