export const SUITS = ['spades', 'hearts', 'diamonds', 'clubs'] as const;
export type Suit = (typeof SUITS)[number];

export const ACE = 1;
export const KING = 13;
export const RANKS: readonly number[] = Array.from({ length: KING }, (_, index) => ACE + index);

/** What a card shows, or what a joker is declared to be. Ranks go from 1 (ace) to 13 (king). */
export interface Face {
  readonly rank: number;
  readonly suit: Suit;
}

/** 0 to 51 are one deck, by suit and then rank; 52 to 103 the other; 104 to 107 the jokers; then the Magicians'. */
export type CardId = number;

/** A card as it is laid. Only a joker has `as`, its declaration. */
export interface Card {
  readonly id: CardId;
  readonly as?: Face;
}

export const FACES: readonly Face[] = SUITS.flatMap((suit) => RANKS.map((rank) => ({ rank, suit })));
export const FIRST_JOKER = 2 * FACES.length;
/** The cards that are shuffled and dealt. It is also the id of the first joker that a Magician adds. */
export const CARD_COUNT = FIRST_JOKER + 4;

export function isJoker(id: CardId): boolean {
  return id >= FIRST_JOKER;
}

/** What is printed on a card. Null for a joker. */
export function printedFace(id: CardId): Face | null {
  return isJoker(id) ? null : FACES[id % FACES.length];
}

/** The card that this one counts as. Null for a joker that has not been declared. */
export function faceOf(card: Card): Face | null {
  return printedFace(card.id) ?? card.as ?? null;
}

/** A face's place in `FACES`, which is also the id of its first copy. */
export function faceIndex({ rank, suit }: Face): number {
  return SUITS.indexOf(suit) * KING + rank - ACE;
}

export function toCards(ids: readonly CardId[]): Card[] {
  return ids.map((id) => ({ id }));
}

export function idsOf(cards: readonly Card[]): CardId[] {
  return cards.map((card) => card.id);
}

export function without(hand: readonly CardId[], taken: readonly CardId[]): CardId[] {
  return hand.filter((id) => !taken.includes(id));
}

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
