import { type CardSet, setOf, sharedCount, within, without } from './card-set';
import { answerOf, splitsOf } from './questions';
import type { Face } from './types';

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

/** How many questions a search may weigh. A count, so that every machine gives the same figures. */
const LOOKS = 4000;

/** A question as the cards that answer yes, with how many of the cards at hand do. */
interface Cut {
  readonly yes: CardSet;
  readonly yesCount: number;
  readonly evenness: number;
}

/** The questions that still tell some of the cards from the rest, the most even first. */
function cutsOf(cards: CardSet, count: number, questions: readonly Pick<Cut, 'yes'>[]): Cut[] {
  const cuts: Cut[] = [];
  for (const { yes } of questions) {
    const yesCount = sharedCount(cards, yes);
    const evenness = Math.min(yesCount, count - yesCount);
    if (evenness > 0) cuts.push({ yes, yesCount, evenness });
  }
  return cuts.sort((one, other) => other.evenness - one.evenness);
}

/** Branch and bound. Once its looks are spent it tries only the most even question, and the bounds may not meet. */
function leastCost(
  faces: readonly Face[],
  firstQuestions: readonly Pick<Cut, 'yes'>[],
  { ideal, join }: Measure,
): Bounds {
  const known = new Map<string, Bounds>();
  let looks = 0;

  function search(cards: CardSet, count: number, questions: readonly Pick<Cut, 'yes'>[]): Bounds {
    if (count <= 2) return { atLeast: ideal(count), atMost: ideal(count) };
    const key = `${cards.low} ${cards.high}`;
    const found = known.get(key);
    if (found) return found;

    looks += questions.length;
    let atLeast = Infinity;
    let atMost = Infinity;
    const cuts = cutsOf(cards, count, questions);
    for (const cut of cuts) {
      // The cuts get less even, so none after this one can beat its ideal either.
      const hope = join(ideal(cut.yesCount), ideal(count - cut.yesCount), count);
      if (hope >= atMost || (looks > LOOKS && atMost < Infinity)) {
        atLeast = Math.min(atLeast, hope);
        break;
      }
      looks++;
      const yes = search(within(cards, cut.yes), cut.yesCount, cuts);
      const no = search(without(cards, cut.yes), count - cut.yesCount, cuts);
      atLeast = Math.min(atLeast, join(yes.atLeast, no.atLeast, count));
      atMost = Math.min(atMost, join(yes.atMost, no.atMost, count));
    }
    known.set(key, { atLeast, atMost });
    return { atLeast, atMost };
  }

  return search(setOf([...faces.keys()]), faces.length, firstQuestions);
}

/** The deck's questions, each as the cards that answer yes. Both values of a yes-or-no trait make the same cut. */
function questionsOf(faces: readonly Face[]): Pick<Cut, 'yes'>[] {
  const all = [...faces.keys()];
  const valueCounts = faces[0].map((_value, trait) => new Set(faces.map((face) => face[trait])).size);
  return splitsOf(faces, all)
    .filter((split) => answerOf(faces[0], split) || valueCounts[split.trait] > 2)
    .map((split) => ({ yes: setOf(all.filter((card) => answerOf(faces[card], split))) }));
}

/** There are at most 64 faces and no two are alike, as in any checked deck. */
export function bestPlayFor(faces: readonly Face[]): BestPlay {
  const questions = questionsOf(faces);
  const total = leastCost(faces, questions, TOTAL);
  return {
    average: { atLeast: total.atLeast / faces.length, atMost: total.atMost / faces.length },
    worst: leastCost(faces, questions, WORST),
  };
}
