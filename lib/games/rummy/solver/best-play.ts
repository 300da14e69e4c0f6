import { type Card, KING, printedFace, SUITS } from '../cards';
import { LONGEST_RUN, MELD_SIZE, SQUARE_COUNT } from '../constants';
import { type Meld, meldOf } from '../meld';
import { Plan } from './plan';
import { type Problem, search } from './search';

export interface Position {
  readonly hand: readonly Card[];
  /** The melds that the player may add to. */
  readonly melds: readonly (readonly Card[])[];
  readonly opened: boolean;
  /** By default, every square that `melds` doesn't fill. */
  readonly emptySquares?: number;
}

export interface PlannedLay {
  /** An index into the position's `melds`. New melds are numbered on from there. */
  readonly meld: number;
  readonly cards: readonly Card[];
}

function readMeld(cards: readonly Card[], index: number): Meld {
  const meld = meldOf(cards);
  if (!meld) throw new RangeError(`The cards at melds[${index}] are neither a trio nor a run`);
  return meld;
}

function problemOf(hand: readonly Card[], board: readonly Meld[]): Omit<Problem, 'emptySquares' | 'mustOpen'> {
  const suits = SUITS.map(() => ({
    counts: new Array<number>(KING + 1).fill(0),
    lows: [] as number[],
    highs: [] as number[],
  }));
  const trios = new Set<number>();
  let jokers = 0;
  let room = 0;
  for (const { id } of hand) {
    const face = printedFace(id);
    if (face) suits[SUITS.indexOf(face.suit)].counts[face.rank]++;
    else jokers++;
  }
  for (const meld of board) {
    room += meld.kind === 'trio' ? Infinity : LONGEST_RUN - meld.cards.length;
    if (meld.kind === 'trio') trios.add(meld.rank);
    else {
      suits[SUITS.indexOf(meld.suit)].lows.push(meld.low);
      suits[SUITS.indexOf(meld.suit)].highs.push(meld.high);
    }
  }
  return { suits, trios, cardCount: hand.length, jokers, room };
}

/** The lays that put down the most cards in this turn, in an order in which they are legal. */
export function bestPlay({ hand, melds, opened, emptySquares = SQUARE_COUNT - melds.length }: Position): PlannedLay[] {
  const board = melds.map(readMeld);
  const plan = new Plan(hand, board);
  for (const decision of search({ ...problemOf(hand, board), emptySquares, mustOpen: !opened })) plan.follow(decision);
  const started = plan.melds.length - board.length;
  plan.placeSpareJokers(started < emptySquares, !opened && started === 0);

  const lays = plan.melds.map(({ added }, meld) => ({ meld, cards: added }));
  const ordered = [...lays.slice(board.length), ...lays.slice(0, board.length)];
  // A new meld's first three cards are a meld by themselves, so any new meld can be the opening.
  const [first] = ordered;
  if (!opened && first) ordered.unshift({ meld: first.meld, cards: first.cards.splice(0, MELD_SIZE) });
  return ordered.filter((lay) => lay.cards.length > 0);
}
