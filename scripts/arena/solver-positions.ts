/** The positions that the solver's benchmark times. */
import { makeRandom, type Random } from '@/lib/games/random';
import { rummy } from '@/lib/games/rummy';
import type { Position } from '@/lib/games/rummy/best-play';
import { type Card, FIRST_JOKER, KING, printedFace, SUITS, toCards } from '@/lib/games/rummy/cards';
import { isLockedFor } from '@/lib/games/rummy/lay';
import { HIGH_ACE, MELD_SIZE, rankAt } from '@/lib/games/rummy/meld';
import { MAX_SQUARES } from '@/lib/games/rummy/rules';
import { play } from './play';

export const LARGE_HAND = 30;
const NATURALS = Array.from({ length: FIRST_JOKER }, (_, id) => id);

/** What the Hint button would be asked before each move of a game between bots of every level. */
export function realPositions(seed: string): Position[] {
  const { easy, normal, hard } = rummy.bots;
  return Array.from(play(seed, [easy, normal, hard, easy]), ({ before: { players, squares }, seat }) => ({
    hand: toCards(players[seat].hand),
    melds: squares.flatMap((square) => (square && !isLockedFor(seat, square) ? [square.cards] : [])),
    opened: players[seat].hasOpened,
    emptySquares: squares.filter((square) => !square).length,
  }));
}

/** Mostly short runs, because they give a card the most places to go. Only the faces matter, so all are jokers. */
function anyMeld(random: Random): Card[] {
  const suit = random.pick(SUITS);
  const low = 1 + random.below(HIGH_ACE - MELD_SIZE + 1);
  const step = random.chance(0.15) ? 0 : 1;
  return [0, 1, 2].map((offset) => ({ id: FIRST_JOKER, as: { rank: rankAt(low + step * offset), suit } }));
}

/** Thirty cards, from the whole deck or crowded into few suits or ranks, on a board anywhere from empty to full. */
export function largePosition(seed: string, jokers: number): Position {
  const random = makeRandom(seed, `jokers:${jokers}`);
  const [suits, ranks] = random.pick([
    [4, KING],
    [4, KING],
    [4, 8],
    [4, 5],
    [3, KING],
    [2, KING],
  ]);
  const pool = NATURALS.filter((id) => {
    const face = printedFace(id);
    return face && SUITS.indexOf(face.suit) < suits && face.rank <= ranks;
  });
  const jokerIds = Array.from({ length: jokers }, (_, index) => FIRST_JOKER + index);
  const meldCount = random.pick([0, 2, 5, 10, 15, 20, 26, 30, 33, MAX_SQUARES]);
  return {
    hand: toCards([...random.shuffle(pool).slice(0, LARGE_HAND - jokers), ...jokerIds]),
    melds: Array.from({ length: meldCount }, () => anyMeld(random)),
    opened: random.chance(0.7),
  };
}
