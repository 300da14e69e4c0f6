import {
  ACE,
  type Card,
  type CardId,
  type Face,
  faceOf,
  isJoker,
  KING,
  RANKS,
  type Suit,
  SUITS,
  toCards,
} from './cards';

/** The fewest cards in a meld. */
export const MELD_SIZE = 3;
/** From ace to ace. */
export const LONGEST_RUN = 14;
/** Where an ace sits when it is above the king. */
export const HIGH_ACE = KING + 1;

/** `cards` are in the order in which the meld reads. A run goes from `low` to `high`, which is 14 for a high ace. */
export type Meld = { readonly cards: readonly Card[] } & (
  | { readonly kind: 'trio'; readonly rank: number }
  | { readonly kind: 'run'; readonly suit: Suit; readonly low: number; readonly high: number }
);

/** The rank of the card at a place in a run. */
export function rankAt(place: number): number {
  return place === HIGH_ACE ? ACE : place;
}

function runOf(cards: readonly Card[], faces: readonly Face[]): Meld | null {
  const { suit } = faces[0];
  if (faces.some((face) => face.suit !== suit)) return null;

  const aces = cards.filter((_, index) => faces[index].rank === ACE);
  const ranks = faces.map((face) => face.rank).filter((rank) => rank !== ACE);
  let low = Math.min(...ranks);
  let high = Math.max(...ranks);
  if (high - low + 1 !== ranks.length) return null;

  const ordered = ranks.map((_, offset) => cards[faces.findIndex((face) => face.rank === low + offset)]);
  if (ordered.some((card) => card === undefined)) return null;
  for (const ace of aces) {
    if (low === ACE + 1) {
      low = ACE;
      ordered.unshift(ace);
    } else if (high === KING) {
      high = HIGH_ACE;
      ordered.push(ace);
    } else return null;
  }
  return { kind: 'run', suit, low, high, cards: ordered };
}

/** The meld that these cards make, in whatever order they come. Null if they make none, or a joker is undeclared. */
export function meldOf(cards: readonly Card[]): Meld | null {
  const faces = cards.map(faceOf);
  if (faces.length < MELD_SIZE || !faces.every((face) => face !== null)) return null;
  const { rank } = faces[0];
  return faces.every((face) => face.rank === rank) ? { kind: 'trio', rank, cards } : runOf(cards, faces);
}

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
