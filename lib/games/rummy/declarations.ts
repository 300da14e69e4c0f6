import { type Card, type CardId, type Face, faceOf, isJoker, KING, RANKS, SUITS, toCards } from './cards';
import { LONGEST_RUN } from './constants';
import { HIGH_ACE, meldOf, rankAt } from './meld';

/** Suits don't matter in a trio, so its jokers take those that it shows least. */
export function trioFaces(rank: number, known: readonly Face[], jokers: number): Face[] {
  const counts = SUITS.map((suit) => known.filter((face) => face.suit === suit).length);
  return Array.from({ length: jokers }, () => {
    const rarest = counts.indexOf(Math.min(...counts));
    counts[rarest]++;
    return { rank, suit: SUITS[rarest] };
  });
}

function trios(known: readonly Face[], jokers: number): Face[][] {
  const ranks = RANKS.filter((rank) => known.every((face) => face.rank === rank));
  return ranks.map((rank) => trioFaces(rank, known, jokers));
}

function runs(known: readonly Face[], jokers: number): Face[][] {
  const length = known.length + jokers;
  if (length > LONGEST_RUN) return [];
  // Ace to king and two to ace are the same thirteen cards.
  const lows = RANKS.slice(0, length === KING ? 1 : HIGH_ACE - length + 1);
  return SUITS.filter((suit) => known.every((face) => face.suit === suit)).flatMap((suit) =>
    lows.flatMap((low) => {
      const missing = Array.from({ length }, (_, offset) => rankAt(low + offset));
      for (const { rank } of known) {
        if (!missing.includes(rank)) return [];
        missing.splice(missing.indexOf(rank), 1);
      }
      return [missing.map((rank) => ({ rank, suit }))];
    }),
  );
}

/**
 * The ways to declare the jokers among `ids` so that they make one meld with the cards already on a square: one way
 * for each distinct meld, trios first. However many jokers there are, that is at most 13 trios and 48 runs.
 */
export function declarations(ids: readonly CardId[], onSquare: readonly Card[]): Card[][] {
  const naturals = toCards(ids.filter((id) => !isJoker(id)));
  const jokers = ids.filter(isJoker);
  const known = [...onSquare, ...naturals].flatMap((card) => faceOf(card) ?? []);
  const ways = jokers.length === 0 ? [[]] : [...trios(known, jokers.length), ...runs(known, jokers.length)];
  return ways
    .map((faces) => [...naturals, ...faces.map((as, index) => ({ id: jokers[index], as }))])
    .filter((cards) => meldOf([...onSquare, ...cards]));
}
