import { type Card, faceOf, isJoker } from '@/lib/games/rummy/cards';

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
