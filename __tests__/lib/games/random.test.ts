import { createHash } from 'node:crypto';
import { hashOf, makeRandom, mixSeed } from '@/lib/games/random';

const sha256 = (text: string) => createHash('sha256').update(text).digest();
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));
const wordsOf = (text: string) => times(8, (index) => sha256(text).readUInt32BE(4 * index));

test('a hash is the SHA-256 of UTF-8 text', () => expect(hashOf('caça')).toBe(sha256('caça').toString('hex')));

test("the mixed seed keeps each salt in its seat's place", () => {
  expect(mixSeed('seed', [null, 'aa', null, 'bb'])).toBe(hashOf('seed::aa::bb'));
});

test('a stream is the words of one hash after another', () => {
  const random = makeRandom('seed', 'deck');
  expect(times(16, () => random.below(2 ** 32))).toEqual([...wordsOf('seed:deck:0'), ...wordsOf('seed:deck:1')]);
});

test('words that would favour small results are skipped', () => {
  const bound = 2 ** 31 + 1;
  const fair = wordsOf('seed:deck:0').filter((word) => word < bound);
  const random = makeRandom('seed', 'deck');
  expect(fair.length).toBeLessThan(8);
  expect(fair.map(() => random.below(bound))).toEqual(fair);
});

test('every order of four cards is as likely as any other', () => {
  const random = makeRandom('seed', 'orders');
  const cards = Object.freeze(['a', 'b', 'c', 'd']);
  const counts = new Map();
  for (const order of times(12_000, () => random.shuffle(cards).join('')))
    counts.set(order, (counts.get(order) ?? 0) + 1);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(counts.size).toBe(24);
  // A fair shuffle passes this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(49.7);
});

test.each([
  [0, 0, 0],
  [0.25, 900, 1100],
  [1, 4000, 4000],
])('a chance of %d comes up %i to %i times in 4,000', (probability, least, most) => {
  const random = makeRandom('seed', 'chance');
  const count = times(4000, () => random.chance(probability)).filter(Boolean).length;
  expect(count).toBeGreaterThanOrEqual(least);
  expect(count).toBeLessThanOrEqual(most);
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1])('nothing can be chosen below %d', (bound) => {
  expect(() => makeRandom('seed', 'deck').below(bound)).toThrow(RangeError);
});
