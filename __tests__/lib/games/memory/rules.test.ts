import fc from 'fast-check';
import { memory } from '@/lib/games/memory';
import { BOARD_SIZES, gridOf } from '@/lib/games/memory/grid';
import { predictor } from '@/lib/games/memory/predictor';
import { faceDownPositions, MISS_MS, scoresOf } from '@/lib/games/memory/rules';
import { makeRandom } from '@/lib/games/random';
import { afterFlips, dealMemory, laidOut } from '../../../support/memory';

const flip = (position) => ({ type: 'flip', position }) as const;
const BY_LINK = { seats: [0], isOnlyScreen: false };
const ONE_SCREEN = { seats: [0, 1], isOnlyScreen: true };

describe('a turn', () => {
  test('a pair stays face up, scores one, and its finder goes again', () => {
    const { board } = afterFlips(laidOut('ABAB'), 0, 2);
    expect(faceDownPositions(board)).toEqual([1, 3]);
    expect(scoresOf(board)).toEqual([1, 0]);
    expect(board.turn).toEqual({ count: 1, seat: 0 });
  });

  test('two different cards turn back, and the turn passes', () => {
    const { board } = afterFlips(laidOut('ABAB'), 0, 1);
    expect(faceDownPositions(board)).toEqual([0, 1, 2, 3]);
    expect(scoresOf(board)).toEqual([0, 0]);
    expect(board.turn).toEqual({ count: 1, seat: 1 });
  });

  test('a miss is on show only until the next attempt ends', () => {
    expect(afterFlips(laidOut('ABAB'), 0, 1).board.miss).toMatchObject({ seat: 0, second: { position: 1 } });
    expect(afterFlips(laidOut('ABAB'), 0, 1, 0, 2).board.miss).toBeNull();
  });

  test.each([
    ['a first card', [], 0, ['flipped']],
    ['a miss', [0], 1, ['flipped', 'missed']],
    ['a pair that follows a miss', [0, 1, 0], 2, ['flipped', 'paired']],
  ])('%s is told as what it is', (_what, flips, position, types) => {
    const state = afterFlips(laidOut('ABAB'), ...flips);
    expect(memory.apply(state, state.board.turn.seat, flip(position)).events.map(({ type }) => type)).toEqual(types);
  });

  test.each([
    ['pictures', false],
    ['clues', true],
  ])('a bot waits until a miss of %s has turned back', (shown, withClues) => {
    expect(memory.botPause(afterFlips(laidOut('ABAB', { withClues }), 0, 1))).toBeGreaterThan(MISS_MS[shown]);
  });

  test('a bot recalls each face-down card once, the latest first', () => {
    const state = afterFlips(laidOut('ABCABC'), 0, 1, 2, 0, 1, 4);
    expect(memory.recall(state, 0).map(({ position }) => position)).toEqual([0, 2]);
  });

  test.each([
    ['the same card twice is no pair', [0], 0, 0, 'already-face-up'],
    ['a card that was won stays won', [0, 2], 0, 2, 'already-face-up'],
    ['a third card is not the first player’s to turn', [0, 1], 0, 2, 'not-your-turn'],
    ['nobody finishes the other’s turn', [0], 1, 2, 'not-your-turn'],
    ['a card must be on the board', [], 0, 4, 'no-such-card'],
  ])('%s', (_rule, flips, seat, position, refusal) => {
    expect(memory.apply(afterFlips(laidOut('ABAB'), ...flips), seat, flip(position))).toEqual({ refusal });
  });
});

test.each([
  ['the game goes on while a pair is left', [0, 2], null],
  ['the most pairs win', [0, 1, 0, 2, 1, 3], { places: [2, 1] }],
])('%s', (_rule, flips, outcome) => expect(memory.outcome(afterFlips(laidOut('ABAB'), ...flips))).toEqual(outcome));

test('equal scores are a tie', () => {
  const state = afterFlips(laidOut('AABBCCDD'), 0, 1, 2, 3, 4, 6, 4, 5, 6, 7);
  expect(memory.outcome(state)).toEqual({ places: [1, 1] });
});

describe('the deal', () => {
  test.each(BOARD_SIZES)('%i pairs fill a grid of at most six a side, with every card twice', (pairs) => {
    const { short, long } = gridOf(pairs * 2);
    expect(short * long).toBe(pairs * 2);
    expect(long).toBeLessThanOrEqual(6);
    const cards = dealMemory(1, { pairs }).layout.map(({ card }) => card);
    expect(cards.sort((a, b) => a - b)).toEqual(cards.map((_, index) => Math.floor(index / 2)));
  });

  test('a board with more cards than pairs may draw any of them', () => {
    const kit = { cards: Array(9).fill({ clues: [] }) };
    const drawn = [0, 1, 2, 3, 4, 5].flatMap((seed) => dealMemory(seed, { kit }).layout.map(({ card }) => card));
    expect(new Set(drawn).size).toBe(9);
  });

  test('with clues, a pair is one picture and one clue', () => {
    const { layout } = dealMemory(1, { withClues: true });
    const cardsWhere = (isClue) => layout.filter(({ clue }) => (clue !== null) === isClue).map(({ card }) => card);
    expect(cardsWhere(true).sort()).toEqual([0, 1, 2, 3, 4, 5]);
    expect(cardsWhere(false).sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('clues are offered only where they can be read', () => {
    const allows = (pairs) => memory.optionsSchema.safeParse({ pairs, withClues: true }).success;
    expect([6, 12, 18, 7].map(allows)).toEqual([true, true, false, false]);
  });

  test('after a restart the other player starts', () => {
    expect([0, 1, 2].map((round) => dealMemory(1, { round }).board.turn.seat)).toEqual([0, 1, 0]);
  });
});

describe('views', () => {
  const games = fc.tuple(fc.nat(), fc.array(fc.nat(), { maxLength: 11 })).map(([seed, picks]) =>
    picks.reduce(
      (state, pick) => {
        const down = faceDownPositions(state.board);
        return afterFlips(state, down[pick % down.length]);
      },
      dealMemory(seed, { withClues: seed % 2 === 0 }),
    ),
  );

  test('by link, to a spectator and to a bot, nothing depends on a card that has not been shown', () => {
    const property = fc.property(games, (state) => {
      const unseen = state.layout.filter((_, position) => !state.shown.includes(position));
      const others = makeRandom('others', 'layout').shuffle(unseen);
      const layout = state.layout.map((face, position) => (state.shown.includes(position) ? face : others.pop()));
      for (const viewer of [BY_LINK, { seats: [], isOnlyScreen: false }, { seats: [], isOnlyScreen: true }]) {
        expect(memory.view({ ...state, layout }, viewer)).toEqual(memory.view(state, viewer));
      }
      expect(memory.recall({ ...state, layout }, 1)).toEqual(memory.recall(state, 1));
    });
    fc.assert(property, { seed: 1 });
  });

  test('on one screen, the browser predicts exactly what the server will say', () => {
    const property = fc.property(games, (state) => {
      const position = faceDownPositions(state.board)[0];
      const predicted = predictor.predict(memory.view(state, ONE_SCREEN), flip(position));
      expect(predicted).toEqual(memory.view(afterFlips(state, position), ONE_SCREEN));
    });
    fc.assert(property, { seed: 1 });
  });

  test('by link, a player may send two flips before the first face arrives, and no more', () => {
    const view = [0, 1].map(flip).reduce(predictor.predict, memory.view(laidOut('ABAB'), BY_LINK));
    expect([1, 2].map((position) => predictor.check(view, flip(position)))).toEqual([
      'already-face-up',
      'two-cards-up',
    ]);
  });

  test('by link, a card that is already open counts as the first of the two', () => {
    const view = predictor.predict(memory.view(afterFlips(laidOut('ABAB'), 0), BY_LINK), flip(1));
    expect(predictor.check(view, flip(2))).toBe('two-cards-up');
  });
});
