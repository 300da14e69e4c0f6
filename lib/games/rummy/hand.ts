import { type CardId, KING, printedFace, SUITS } from './cards';
import type { Refusal } from './types';

export type HandOrder = 'rank' | 'suit';

function keyOf(id: CardId, order: HandOrder): number {
  const face = printedFace(id);
  if (!face) return Number.MAX_SAFE_INTEGER;
  const suit = SUITS.indexOf(face.suit);
  return order === 'rank' ? face.rank * SUITS.length + suit : suit * KING + face.rank;
}

/** Aces first and jokers last. The result depends on the cards alone, not on the order in which they came. */
export function sortHand(hand: readonly CardId[], order: HandOrder): CardId[] {
  return [...hand].sort((one, other) => keyOf(one, order) - keyOf(other, order) || one - other);
}

/** Why these cards can't be taken from this hand. */
export function checkTaking(hand: readonly CardId[], ids: readonly CardId[]): Refusal | null {
  if (ids.length === 0) return 'no-cards';
  if (ids.some((id) => !hand.includes(id))) return 'card-not-in-hand';
  if (ids.some((id, index) => ids.indexOf(id) !== index)) return 'card-repeated';
  return null;
}
