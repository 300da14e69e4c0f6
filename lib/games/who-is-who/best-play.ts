import { answerOf, splitsOf } from './questions';
import type { CardId, Face } from './types';

/** Where the true figure lies. The two ends are equal when it is known exactly. */
export interface Bounds {
  readonly atLeast: number;
  readonly atMost: number;
}

/** How many questions the best possible play needs. The two figures may come from different ways of playing. */
export interface BestPlay {
  readonly average: Bounds;
  readonly worst: Bounds;
}

/** One way to count the questions that some cards cost. */
interface Measure {
  /** The cost if every question could halve the cards. No real deck does better. */
  ideal(cardCount: number): number;
  /** The cost of asking one question, given what each of its answers goes on to cost. */
  join(yes: number, no: number, cardCount: number): number;
}

const depthFor = (cardCount: number): number => Math.ceil(Math.log2(cardCount));

const WORST: Measure = { ideal: depthFor, join: (yes, no) => 1 + Math.max(yes, no) };

/** Added up over every possible secret, which keeps the search in whole numbers. */
const TOTAL: Measure = {
  ideal: (cardCount) => cardCount * (depthFor(cardCount) + 1) - 2 ** depthFor(cardCount),
  join: (yes, no, cardCount) => cardCount + yes + no,
};

/** Looks at one trait of one card that a search may take. A count, so that every machine gives the same figures. */
const LOOKS = 80_000;

/** Branch and bound. Once its looks are spent it tries only the most even question, and the bounds may not meet. */
function leastCost(faces: readonly Face[], { ideal, join }: Measure): Bounds {
  const known = new Map<string, Bounds>();
  let looks = 0;

  function search(cards: readonly CardId[]): Bounds {
    const count = cards.length;
    if (count <= 2) return { atLeast: ideal(count), atMost: ideal(count) };
    const key = String.fromCharCode(...cards);
    const found = known.get(key);
    if (found) return found;

    looks += count * faces[0].length;
    let atLeast = Infinity;
    let atMost = Infinity;
    for (const split of splitsOf(faces, cards)) {
      // The splits get less even, so none after this one can beat its ideal either.
      const hope = join(ideal(split.yesCount), ideal(count - split.yesCount), count);
      if (hope >= atMost || (looks > LOOKS && atMost < Infinity)) {
        atLeast = Math.min(atLeast, hope);
        break;
      }
      looks += count;
      const yes = search(cards.filter((card) => answerOf(faces[card], split)));
      const no = search(cards.filter((card) => !answerOf(faces[card], split)));
      atLeast = Math.min(atLeast, join(yes.atLeast, no.atLeast, count));
      atMost = Math.min(atMost, join(yes.atMost, no.atMost, count));
    }
    known.set(key, { atLeast, atMost });
    return { atLeast, atMost };
  }

  return search(faces.map((_face, card) => card));
}

/** No two faces may be alike, as in any checked deck. */
export function bestPlayFor(faces: readonly Face[]): BestPlay {
  const total = leastCost(faces, TOTAL);
  return {
    average: { atLeast: total.atLeast / faces.length, atMost: total.atMost / faces.length },
    worst: leastCost(faces, WORST),
  };
}
