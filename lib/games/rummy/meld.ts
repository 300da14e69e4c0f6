import { ACE, type Card, type Face, faceOf, KING, type Suit } from './cards';
import { MELD_SIZE } from './constants';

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
