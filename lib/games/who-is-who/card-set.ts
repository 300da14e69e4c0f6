import type { CardId } from './types';

/** Some of a deck's 64 cards at most, as one bit each. */
export interface CardSet {
  readonly low: number;
  readonly high: number;
}

export function setOf(cards: readonly CardId[]): CardSet {
  const bitsFrom = (first: number): number =>
    cards.reduce((bits, card) => (card >= first && card < first + 32 ? bits | (1 << (card - first)) : bits), 0);
  return { low: bitsFrom(0), high: bitsFrom(32) };
}

export const within = (cards: CardSet, others: CardSet): CardSet => ({
  low: cards.low & others.low,
  high: cards.high & others.high,
});

export const without = (cards: CardSet, others: CardSet): CardSet => ({
  low: cards.low & ~others.low,
  high: cards.high & ~others.high,
});

function bitCount(word: number): number {
  let count = 0;
  for (let bits = word; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export function sharedCount(cards: CardSet, others: CardSet): number {
  return bitCount(cards.low & others.low) + bitCount(cards.high & others.high);
}
