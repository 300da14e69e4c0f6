import type { Deal } from '../game';
import type { Face, Memory, State } from './types';

/** Divisible by any likely number of facts, so that each is told equally often. */
const FACT_NUMBERS = 2520;

export function deal({ options, kit, seatCount, round, random }: Deal<Memory>): State {
  const stream = random('deal');
  const drawn = stream.shuffle([...kit.cards.keys()]).slice(0, options.pairs);
  const faces = drawn.flatMap((card): Face[] => [
    { card, clue: null },
    { card, clue: options.withClues ? stream.below(kit.cards[card].clues.length) : null },
  ]);

  return {
    board: {
      turn: { count: 0, seat: round % seatCount },
      seatCount,
      size: faces.length,
      withClues: options.withClues,
      factNumber: random('facts').below(FACT_NUMBERS),
      open: null,
      pairs: [],
      miss: null,
    },
    layout: stream.shuffle(faces),
    shown: [],
  };
}
