import fc from 'fast-check';
import { bestPlayFor } from '@/lib/games/who-is-who/best-play';
import { reviewOf } from '@/lib/games/who-is-who/review';
import { builtInDeck } from '../../../support/who-is-who';

const exactly = (figure) => ({ atLeast: figure, atMost: figure });
const classicFaces = async () => (await builtInDeck('classic')).cards.map(({ values }) => values);

/** Tries every question at every step. */
function byBruteForce(faces, join) {
  if (faces.length === 1) return 0;
  const costs = faces.flatMap((face) =>
    face.map((value, trait) => {
      const [yes, no] = [true, false].map((answer) => faces.filter((other) => (other[trait] === value) === answer));
      return no.length === 0 ? Infinity : join(byBruteForce(yes, join), byBruteForce(no, join), faces.length);
    }),
  );
  return Math.min(...costs);
}

test('the classic deck needs 11/3 questions on average and 4 at worst', async () => {
  expect(bestPlayFor(await classicFaces())).toEqual({ average: exactly(11 / 3), worst: exactly(4) });
});

test('the party deck needs 14/3 questions on average and 5 at worst', async () => {
  const faces = (await builtInDeck('festa')).cards.map(({ values }) => values);
  expect(bestPlayFor(faces)).toEqual({ average: exactly(14 / 3), worst: exactly(5) });
});

test('for small decks, the figures are those found by trying everything', () => {
  const face = fc.array(fc.nat(3), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.uniqueArray(face, { minLength: 2, maxLength: 6, selector: String }), (faces) => {
    expect(bestPlayFor(faces)).toEqual({
      average: exactly(byBruteForce(faces, (yes, no, count) => count + yes + no) / faces.length),
      worst: exactly(byBruteForce(faces, (yes, no) => 1 + Math.max(yes, no))),
    });
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('64 cards that can always be halved need exactly 6 questions', () => {
  const faces = Array.from({ length: 64 }, (_, card) => [0, 1, 2, 3, 4, 5].map((bit) => (card >> bit) & 1));
  expect(bestPlayFor(faces)).toEqual({ average: exactly(6), worst: exactly(6) });
});

test('where the search gives up, the true figure lies within its bounds', () => {
  // Each question singles out one card, so any order takes 63 questions at worst.
  const faces = Array.from({ length: 64 }, (_, card) => [card]);
  const { worst } = bestPlayFor(faces);
  expect(worst.atMost).toBe(63);
  expect(worst.atLeast).toBeGreaterThanOrEqual(6);
  expect(worst.atLeast).toBeLessThan(63);
});

test('each question is credited with the faces that it ruled out', async () => {
  const blond = { trait: 2, value: 0, isYes: false };
  const glasses = { trait: 0, value: 0, isYes: true };
  expect(reviewOf(await classicFaces(), [blond, glasses, glasses])).toMatchObject([
    { before: 12, ruledOut: 4, isMostEven: false },
    { before: 8, ruledOut: 4, isMostEven: true },
    { before: 4, ruledOut: 0, isMostEven: false },
  ]);
});
